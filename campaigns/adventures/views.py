from dataclasses import replace
from typing import Any
from uuid import UUID

from django.http import HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import urlencode

from campaigns.adventures import selectors
from campaigns.adventures.models import Adventure
from campaigns.adventures.prospects import Prospects
from campaigns.adventures.rules.house import PARTY_TYPE
from campaigns.adventures.rules.ranking import fit
from campaigns.adventures.services.running import USUAL_MASTERS
from campaigns.links.kinds import Found, Scope
from characters.advancement.selectors import party as player_characters
from characters.building.rules.campaign_types import CAMPAIGN_TYPES, FRONTIER
from characters.npcs.rules import PATTERNS
from characters.power.rules.book import POWER_TEMPLATES, USUAL_LEVEL
from characters.stats.rules.mechless import MECHLESS
from core.access.models import Campaign
from core.places.house import FRONTIER_MULTIPLE
from core.records import searchable
from core.web.pages import SHORT_PAGE, PageRequest, page_of, viewer_of

BEST_SEEDS = 6
SHELVES = {"character": "npcs", "encounter": "encounters", **dict.fromkeys(("system", "planet", "pin"), "places")}


def adventures(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id)
    context = {
        "campaign": campaign,
        "page": page_of(request, selectors.visible(viewer).filter(campaign=campaign), size=SHORT_PAGE),
    }
    if viewer.runs(campaign_id):
        context |= _seeds(campaign, request.GET)
    return render(request, "campaigns/adventures/adventures.html", context)


def adventure(request: PageRequest, adventure_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    found = viewer.fetch(selectors.ADVENTURES, adventure_id)
    party = [row.character for row in found.participants.all()]
    context = {"campaign": found.campaign, "adventure": found, "party": party}
    if not viewer.runs(found.campaign_id):
        return render(request, "campaigns/adventures/briefing.html", context)
    context |= _preparation(Scope(viewer, found.campaign), found, request.GET.get("q", ""))
    return render(request, "campaigns/adventures/adventure.html", context)


def award_url(adventure: Adventure) -> str:
    """The page of awards with its party ticked. Players read an award's reason, so a secret name is not offered."""
    query = [("campaign", str(adventure.campaign_id)), ("reason", "" if adventure.secret else adventure.name)]
    query += [("characters", str(row.character_id)) for row in adventure.participants.all()]
    return f"{reverse('awards', args=[adventure.campaign_id])}?{urlencode(query)}"


def _seeds(campaign: Campaign, query: QueryDict) -> dict[str, Any]:
    """The address says who is in the party, once the GM has left someone out."""
    everyone, ticked = selectors.members(selectors.living(campaign.pk)), query.getlist("party")
    party = [each for each in everyone if not ticked or str(each.id) in ticked]
    prospects = Prospects(party, campaign.house)
    return {
        "everyone": everyone,
        "party": party,
        "left_out": {each.id for each in everyone} - {each.id for each in party},
        "prospects": prospects,
        "fits": prospects.seeds if query.get("all") else prospects.seeds[:BEST_SEEDS],
        "used": set(campaign.adventures.filter(archived=False).values_list("seed_key", flat=True)),
        "archived": campaign.adventures.filter(archived=True).order_by("search_name"),
        "campaign_types": CAMPAIGN_TYPES,
        "frontier": FRONTIER in prospects.types,
        "frontier_multiple": campaign.house[FRONTIER_MULTIPLE],
        "party_types": PARTY_TYPE.options,
        "party_type": campaign.house[PARTY_TYPE],
        "mechless": campaign.house[MECHLESS],
    }


def _preparation(scope: Scope, adventure: Adventure, query: str) -> dict[str, Any]:
    campaign, attached = adventure.campaign, selectors.attached(scope, adventure)
    shelves: dict[str, list[Found]] = {}
    fighters = selectors.npcs_among(campaign.pk, attached)
    concepts = {str(each.pk): each.concept for each in fighters if not each.name.startswith(each.concept)}
    for each in attached:
        described = replace(each, detail=concepts.get(str(each.id), each.detail))
        shelves.setdefault(SHELVES.get(each.kind.key, "rest"), []).append(described)
    taken = {f"adventure:{adventure.pk}", *(each.address for each in attached)}
    going = selectors.party_of(adventure)
    return {
        "shelves": shelves,
        "fighters": fighters,
        "found": selectors.attachable(scope, query, taken) if searchable(query) else None,
        "fit": adventure.seed and fit(adventure.seed, selectors.members(going), campaign.house),
        "recruits": selectors.recruits(adventure),
        "usual_masters": USUAL_MASTERS,
        "everyone": player_characters(campaign.pk),
        "living": selectors.living(campaign.pk),
        "campaign_types": CAMPAIGN_TYPES,
        "patterns": PATTERNS,
        "power_templates": POWER_TEMPLATES,
        "usual_level": USUAL_LEVEL,
        "award_url": award_url(adventure),
    }
