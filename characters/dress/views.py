from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from characters.dress import services
from characters.dress.inputs import DressInput
from characters.gear.rules import dress
from characters.gear.rules.book import ITEMS
from characters.gear.rules.social_classes import SOCIAL_CLASSES
from characters.sheet.selectors import SHEETS, sheet_of
from characters.stats.rules import checks
from core.dice.modifiers import total
from core.web.errors import collecting
from core.web.pages import PageRequest, viewer_of


def wardrobe(request: PageRequest, character_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    character = viewer.fetch_private(SHEETS, character_id)
    sheet, items = sheet_of(character), character.house.catalogue(ITEMS)
    looks = dress.looks_of(sheet.possessions, character.house)
    context: dict[str, Any] = {
        "character": character,
        "campaign": character.campaign,
        "sheet": sheet,
        "looks": looks,
        "outfits": [held for held in sheet.possessions if dress.class_of(held.item)],
        "occasions": [
            {
                "company": each,
                "formal": total(dress.terms(looks, each)),
                "informal": total(dress.terms(looks, each, informal=True)),
                "outfit": items.get(each.outfit_key),
            }
            for each in SOCIAL_CLASSES
        ],
    }
    if request.GET.get("occasion"):
        with collecting() as context["problems"]:
            asked = DressInput.read_form(request.GET)
            options = {name: value for name, value in asked.items() if name not in ("dice", "margin")}
            context["errand"] = errand = services.plan(viewer, character, sheet, **options)
            context["skills"] = dress.skills_for(errand.occasion, sheet.profile)
            context["circumstances"] = checks.circumstances(sheet.profile, errand.plan.attempt)
            context["ticked"] = dict(request.GET.lists())
    return render(request, "characters/dress/wardrobe.html", context)
