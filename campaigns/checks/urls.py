from django.urls import path

from campaigns.checks import inputs, services, views
from core.web.pages import submit

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/table/", views.table, name="table"),
    path("calls/new/", submit(services.call_for, inputs.CallInput), name="call-new"),
    path("calls/<uuid:call_id>/answer/", submit(services.answer, inputs.AnswerInput), name="call-answer"),
    path("calls/<uuid:call_id>/roll-rest/", submit(services.roll_rest), name="call-roll-rest"),
    path("calls/<uuid:call_id>/close/", submit(services.close), name="call-close"),
]
