from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from characters.gear.rules.book import ITEMS
from characters.stats.rules.book import SKILLS, TRAITS
from core import limits
from core.rulebook.catalogue import Catalogue
from core.rulebook.house import HouseRules
from core.web.pages import PageRequest, page_of, viewer_of

SHELVES: dict[str, Catalogue[Any]] = {"skills": SKILLS, "traits": TRAITS, "gear": ITEMS}


def reference(request: PageRequest, campaign_id: UUID | None = None) -> HttpResponse:
    campaign = viewer_of(request).campaign(campaign_id) if campaign_id else None
    query = request.GET.get("q", "")[: limits.NAME_LENGTH]
    house = campaign.house if campaign else HouseRules()
    found = {name: house.catalogue(book).search(query) for name, book in SHELVES.items()}
    shelf = request.GET.get("shelf", "")
    if not found.get(shelf):
        shelf = next((name for name in found if found[name]), "skills")
    context = {"campaign": campaign, "found": found, "shelf": shelf, "page": page_of(request, found[shelf])}
    return render(request, "characters/reference/reference.html", context)
