from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from characters.assets.selectors import vehicle_options
from characters.health.rules.house import EDGE_XP, REROLL_EDGE
from characters.sheet import services
from characters.sheet.inputs import OddsInput, PrintInput
from characters.sheet.pdf import sheet_pdf
from characters.sheet.rules import DIFFICULTIES
from characters.sheet.selectors import Dossier, read_dossier
from characters.standing.selectors import toward_options
from characters.stats.rules import checks, refs
from core.journal.selectors import as_seen
from core.web.errors import collecting
from core.web.pages import PageRequest, viewer_of


def sheet(request: PageRequest, character_id: UUID) -> HttpResponse:
    dossier = read_dossier(viewer_of(request), character_id)
    character = dossier.character
    context = {
        "dossier": dossier,
        "character": character,
        "campaign": character.campaign,
        "sheet": dossier.sheet,
        "skill_names": refs.skill_names(),
        "edge_xp": character.house[EDGE_XP],
        "reroll_edge": character.house[REROLL_EDGE],
    }
    if "_rolled" in request.GET and (entry := services.last_check(character)):
        context["rolled"] = as_seen(viewer_of(request), entry)
    elif request.GET.get("skill") or request.GET.get("attributes"):
        context |= _roller(request, dossier)
    return render(request, "characters/sheet/sheet.html", context)


def _roller(request: PageRequest, dossier: Dossier) -> dict[str, Any]:
    """The check that the address describes, so that its odds follow each choice."""
    context: dict[str, Any] = {"roller_open": True, "difficulties": DIFFICULTIES}
    viewer, character = viewer_of(request), dossier.character
    with collecting() as problems:
        context["options"] = options = OddsInput.read_form(request.GET)
        context["plan"] = plan = services.plan(viewer, character, dossier.sheet, **options)
        context["circumstances"] = checks.circumstances(dossier.sheet.profile, plan.attempt)
        context["people"] = toward_options(viewer, character, plan.attempt)
        context["vehicles"] = vehicle_options(viewer, character, plan.attempt)
    return context | {"problems": problems}


def sources(request: PageRequest, character_id: UUID) -> HttpResponse:
    dossier = read_dossier(viewer_of(request), character_id)
    context = {"dossier": dossier, "character": dossier.character, "campaign": dossier.character.campaign}
    return render(request, "characters/sheet/sources.html", context)


def printable(request: PageRequest, character_id: UUID) -> HttpResponse:
    return sheet_pdf(read_dossier(viewer_of(request), character_id), **PrintInput.read_form(request.GET))
