from django.urls import include, path

from campaigns.contracts.inputs import AcceptInput
from campaigns.hiring import inputs, views
from campaigns.hiring.services import halls, hunts, talks
from core.web.pages import submit

talks_patterns = [
    path("", views.negotiation, name="negotiation"),
    path("attempt/", submit(talks.negotiate, inputs.NegotiateInput), name="negotiate"),
    path("end/", submit(talks.end_talks), name="negotiation-end"),
    path("opponent/", submit(talks.set_opponent, inputs.OpponentInput), name="negotiation-opponent"),
]

urlpatterns = [
    path("units/<uuid:unit_id>/contracts/", views.contracts, name="unit-contracts"),
    path("hunts/new/", submit(hunts.look_for_work, inputs.HuntInput), name="hunt-new"),
    path("contracts/<uuid:contract_id>/negotiation/", include(talks_patterns)),
    path("contracts/<uuid:contract_id>/accept/", submit(talks.accept, AcceptInput), name="contract-accept"),
    path("campaigns/<uuid:campaign_id>/halls/", views.hall_list, name="halls"),
    path("halls/new/", submit(halls.set_hall, inputs.NewHallInput), name="hall-set"),
    path("halls/<uuid:hall_id>/delete/", submit(halls.drop_hall), name="hall-delete"),
]
