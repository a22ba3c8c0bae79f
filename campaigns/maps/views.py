from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from campaigns.maps.atlas import atlas_of
from campaigns.maps.drawing import draw
from campaigns.maps.printing import map_pdf, sheet_with_maps
from campaigns.maps.rules.legend import PIN_KINDS
from campaigns.maps.selectors import PINS
from campaigns.worlds.inputs import SystemSheetInput
from campaigns.worlds.selectors import PLANETS
from core.web.pages import PageRequest, viewer_of


def planet_map(request: PageRequest, planet_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    planet = viewer.fetch(PLANETS, planet_id)
    context: dict[str, Any] = {"campaign": planet.system.campaign, "planet": planet}
    if planet.has_map:
        atlas = atlas_of(viewer, planet)
        context |= {
            "atlas": atlas,
            "drawing": draw(atlas),
            "kinds": PIN_KINDS,
            "area": atlas.areas.get(request.GET.get("cell", "")),
        }
        if viewer.runs(planet.campaign_id):
            context["moving"] = next((pin for pin in atlas.pins if str(pin.pk) == request.GET.get("move")), None)
    return render(request, "campaigns/maps/map.html", context)


def printable(request: PageRequest, planet_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    return map_pdf(viewer, viewer.fetch(PLANETS, planet_id), **SystemSheetInput.read_form(request.GET))


def sheet(request: PageRequest, system_id: UUID) -> HttpResponse:
    return sheet_with_maps(viewer_of(request), system_id, **SystemSheetInput.read_form(request.GET))


def pin(request: PageRequest, pin_id: UUID) -> HttpResponse:
    """A lasting address for a pin, wherever it is moved to."""
    found = viewer_of(request).fetch(PINS, pin_id)
    return redirect(f"{reverse('planet-map', args=[found.planet_id])}?cell={found.cell}")
