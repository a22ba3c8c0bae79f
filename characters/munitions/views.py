from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from characters.gear.rules import power
from characters.gear.rules.book import ITEMS
from characters.gear.views import item_context
from characters.munitions.selectors import offers_for, sources_of
from core.web.pages import PageRequest


def supplies(request: PageRequest, gear_id: UUID) -> HttpResponse:
    context = item_context(request, gear_id)
    gear, held, profile = context["gear"], context["held"], context["profile"]
    context |= {"offers": offers_for(gear, profile), "has_switch": power.has_switch(held.item)}
    if held.power:
        house, least = profile.house, held.power.per_shot
        sources = [each for each in sources_of(gear.character) if each.gear.pk != gear.pk]
        packs = [item for item in house.catalogue(ITEMS) if power.is_pack(item, house)] if held.power.pack else []
        context |= {
            "spare_packs": [each for each in sources if each.movable and each.power.full >= least],
            "batteries": [each for each in sources if not each.movable],
            "packs": [(item, points) for item in packs if (points := power.points_in(item, house)) >= least],
        }
    return render(request, "characters/munitions/supplies.html", context)
