from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from characters.abilities.rules.book import PILOT_ABILITIES
from characters.gear.rules.book import ITEMS
from characters.shop import selectors as shop
from characters.shop.shelf import shelf_context
from characters.stats.rules.book import SKILLS, TRAITS
from core import limits
from core.access.models import Campaign
from core.rulebook.catalogue import Catalogue
from core.rulebook.house import HouseRules
from core.web.pages import PageRequest, page_of, viewer_of

SHELVES: dict[str, Catalogue[Any]] = {"skills": SKILLS, "traits": TRAITS, "abilities": PILOT_ABILITIES, "gear": ITEMS}


def _gear_shelf(request: PageRequest, campaign: Campaign | None, house: HouseRules) -> dict[str, Any]:
    """With a character chosen, it is their shop."""
    buyers = list(shop.playable(viewer_of(request), campaign))
    character = next((each for each in buyers if str(each.pk) == request.GET.get("for")), None)
    context = {"buyers": buyers, "character": character, "offer": character and "characters/shop/_buy.html"}
    return context | shelf_context(request, house, shop.shopper_in(campaign, character))


def reference(request: PageRequest, campaign_id: UUID | None = None) -> HttpResponse:
    campaign = viewer_of(request).campaign(campaign_id) if campaign_id else None
    query = request.GET.get("q", "")[: limits.NAME_LENGTH]
    house = campaign.house if campaign else HouseRules()
    catalogues = {name: house.catalogue(book) for name, book in SHELVES.items()}
    found = {name: each.search(query) if query else list(each) for name, each in catalogues.items()}
    shelf = request.GET.get("shelf", "")
    if not found.get(shelf):
        shelf = next((name for name in found if found[name]), "skills")
    page, runs = page_of(request, found[shelf]), campaign and viewer_of(request).runs(campaign.pk)
    context = {
        "campaign": campaign,
        "found": found,
        "shelf": shelf,
        "page": page,
        "sort": SHELVES[shelf].tables[0].kind,
        "editor": reverse("homebrew-new", args=[campaign_id]) if runs else "",
    }
    if shelf == "gear":
        context |= _gear_shelf(request, campaign, house)
    return render(request, "characters/reference/reference.html", context)
