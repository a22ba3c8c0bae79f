from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from characters.health.rules.house import EDGE_XP
from characters.sheet import docks, services
from characters.sheet.inputs import BasicTaskInput
from characters.sheet.selectors import Dossier, read_dossier
from characters.stats.rules import refs
from characters.stats.rules.house import SKILL_BUNDLES
from core.web.pages import PageRequest, viewer_of


def sheet(request: PageRequest, character_id: UUID) -> HttpResponse:
    dossier = read_dossier(viewer_of(request), character_id)
    character = dossier.character
    context: dict[str, Any] = {
        "dossier": dossier,
        "character": character,
        "campaign": character.campaign,
        "sheet": dossier.sheet,
        "skill_names": refs.skill_choices(character.house),
        "edge_xp": character.house[EDGE_XP],
        "bundles": character.house[SKILL_BUNDLES],
    }
    query = request.GET
    if "_rolled" in query:
        context |= docks.rolled(dossier, query)
    elif query.get("skill") or query.get("attributes") or "bundle" in query:
        context |= docks.roller(dossier, query, lambda: _plan(request, dossier), viewer_of(request))
    return render(request, "characters/sheet/sheet.html", context)


def _plan(request: PageRequest, dossier: Dossier) -> services.Plan:
    options = BasicTaskInput.read_form(request.GET)
    options.pop("private", None)
    return services.plan(viewer_of(request), dossier.character, dossier.sheet, **options)


def sources(request: PageRequest, character_id: UUID) -> HttpResponse:
    dossier = read_dossier(viewer_of(request), character_id)
    context = {"dossier": dossier, "character": dossier.character, "campaign": dossier.character.campaign}
    return render(request, "characters/sheet/sources.html", context)
