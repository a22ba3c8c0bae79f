from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from campaigns.journeys.selectors import JOURNEYS, under_way
from campaigns.travel import plans, services
from campaigns.travel.inputs import JourneyPlanInput
from core.access.models import Campaign
from core.errors import Conflict
from core.places.selectors import present_world, visible_places
from core.web.errors import collecting
from core.web.pages import PageRequest, page_of, viewer_of


def journeys(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id)
    context = {"campaign": campaign, "page": page_of(request, JOURNEYS.filter(campaign=campaign))}
    if viewer.runs(campaign_id) and present_world(campaign) and not under_way(campaign):
        context |= _planner(request, campaign)
    return render(request, "campaigns/travel/journeys.html", context)


def _planner(request: PageRequest, campaign: Campaign) -> dict[str, Any]:
    """Until its form has been touched, the first unit pays."""
    units = list(campaign.units.filter(archived=False).order_by("search_name"))
    worlds = visible_places(viewer_of(request)).filter(campaign=campaign)
    query = request.GET.copy()
    query.pop("page", None)
    query["campaign"] = str(campaign.pk)
    query.setdefault("unit", str(units[0].pk) if units else "")
    context: dict[str, Any] = {
        "planning": True,
        "asked": query,
        "destinations": [each for each in worlds if each.pk != campaign.place_id],
        "units": units,
        "ships": plans.SHIPS,
        "people": plans.candidates(campaign),
        "aboard": query.getlist("travellers"),
    }
    if query.get("to"):
        with collecting(Conflict) as context["problems"]:
            done = services.preview(actor=request.user, **JourneyPlanInput.read_form(query))
            context |= {"plan": done.value.plan, "bulletin": done.value.bulletin, "advice": done.warnings}
    return context
