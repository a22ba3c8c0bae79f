from campaigns.journeys.models import Journey
from core.access.models import Campaign

JOURNEYS = Journey.objects.select_related("origin__planet", "destination__planet").order_by("-departs", "pk")


def under_way(campaign: Campaign) -> Journey | None:
    return JOURNEYS.filter(campaign=campaign, arrived=False).first()
