from django.urls import path, reverse

from campaigns.travel import services, views
from campaigns.travel.inputs import JourneyInput
from core.web.pages import submit

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/journeys/", views.journeys, name="journeys"),
    path(
        "journeys/new/",
        submit(services.set_out, JourneyInput, then=lambda journey: reverse("journeys", args=[journey.campaign_id])),
        name="journey-create",
    ),
]
