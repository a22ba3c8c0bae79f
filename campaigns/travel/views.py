from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from campaigns.journeys.selectors import JOURNEYS
from campaigns.travel import plans, services
from campaigns.travel.inputs import JourneyPlanInput
from core.access.models import Campaign
from core.errors import Conflict
from core.places.models import Place
from core.places.selectors import present_world, visible_places
from core.web.errors import collecting
from core.web.pages import PageRequest, page_of, viewer_of


def journeys(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id)
    context = {"campaign": campaign, "page": page_of(request, JOURNEYS.filter(campaign=campaign))}
    if viewer.runs(campaign_id) and (origin := present_world(campaign)):
        context |= _planner(request, campaign, origin)
    return render(request, "campaigns/travel/journeys.html", context)


def _planner(request: PageRequest, campaign: Campaign, origin: Place) -> dict[str, Any]:
    """Until its form has been touched, the first unit pays."""
    units = list(campaign.units.filter(archived=False).order_by("search_name"))
    worlds = visible_places(viewer_of(request)).filter(campaign=campaign)
    query = request.GET.copy()
    query.pop("page", None)
    query["campaign"] = str(campaign.pk)
    query.setdefault("unit", str(units[0].pk) if units else "")
    payer = next((each for each in units if str(each.pk) == query["unit"]), None)
    contracts = list(plans.claimable(payer)) if payer else []
    if query.get("contract") not in {str(each.pk) for each in contracts}:
        query.pop("contract", None)  # it was another unit's
    people = list(plans.candidates(campaign))
    context: dict[str, Any] = {
        "planning": True,
        "asked": query,
        "destinations": [each for each in worlds if each != origin],
        "units": units,
        "ships": plans.SHIPS,
        "contracts": contracts,
        "people": people,
        "aboard": query.getlist("travellers") or [str(each.pk) for each in plans.party_on(origin, people)],
    }
    if query.get("to"):
        with collecting(Conflict) as context["problems"]:
            done = services.preview(actor=request.user, **JourneyPlanInput.read_form(query))
            context |= {"plan": done.value.plan, "bulletin": done.value.bulletin, "advice": done.warnings}
    return context
