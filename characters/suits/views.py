"""A character's battle armor, and each suit's own page. Whatever panel is open is named in the address."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render

from characters.identity.selectors import CHARACTERS
from characters.sheet.inputs import PrintInput
from characters.suits.inputs import SuitJobInput
from characters.suits.models import Suit
from characters.suits.pdf import suit_pdf
from characters.suits.rules import repairs, words
from characters.suits.rules.book import FRAMES, MACHINE_TYPE, Area, Grade, Jets, Kind, Power, System
from characters.suits.rules.patterns import FITTINGS, PATTERNS
from characters.suits.selectors import SUITS, suits_of
from characters.suits.services import repairing
from core.journal import selectors as journal
from core.web.errors import collecting
from core.web.pages import PageRequest, viewer_of


def suits(request: PageRequest, character_id: UUID) -> HttpResponse:
    character = viewer_of(request).fetch_private(CHARACTERS.prefetch_related("vehicles"), character_id)
    owned, wanted = suits_of(character), request.GET.get("vehicle")
    if found := next((each for each in owned if str(each.vehicle_id) == wanted), None):
        return redirect("suit", found.pk)
    shells = (each for each in character.vehicles.all() if each.type == MACHINE_TYPE and not each.archived)
    context = {
        "character": character,
        "campaign": character.campaign,
        "under_assets": True,
        "owned": owned,
        "shell": next((each for each in shells if str(each.pk) == wanted), None),
        "patterns": PATTERNS,
    }
    return render(request, "characters/suits/suits.html", context)


def suit(request: PageRequest, suit_id: UUID) -> HttpResponse:
    row = viewer_of(request).fetch(SUITS, suit_id)
    value = row.value
    context = {
        "character": row.character,
        "campaign": row.character.campaign,
        "under_assets": True,
        "row": row,
        "suit": value,
        "built_in": list(words.built_in(value)),
        "criticals": words.CRITICALS,
        "jobs": list(repairs.jobs(value)),
        "open_areas": [value.blocks[area] for area in Area if System.OPEN in FRAMES[value.quad][area]],
        "needs_rearming": value.doses_used or any(each.fired for each in value.fittings),
        "stock": FITTINGS,
        "grades": list(Grade),
        "jets": list(Jets),
        "kinds": list(Kind),
        "powers": list(Power),
    }
    return render(request, "characters/suits/suit.html", context | _workbench(request, row))


def printable(request: PageRequest, suit_id: UUID) -> HttpResponse:
    return suit_pdf(viewer_of(request).fetch(SUITS, suit_id), **PrintInput.read_form(request.GET))


def _workbench(request: PageRequest, row: Suit) -> dict[str, Any]:
    viewer, character = viewer_of(request), row.character
    if "_rolled" in request.GET:
        latest = journal.standing(journal.history(viewer, campaign_id=None, subject_id=character.pk)).first()
        return {"rolled": journal.as_seen(viewer, latest) if latest and latest.topic == repairing.TOPIC else None}
    if "job" not in request.GET:
        return {}
    here = CHARACTERS.filter(viewer.visible(owner="owner"), campaign=character.campaign, archived=False, extra=False)
    context: dict[str, Any] = {"technicians": list(here.exclude(pk=character.pk).order_by("search_name"))}
    query = request.GET.copy()
    query.pop("margin", None)
    with collecting() as problems:
        context["plan"] = repairing.plan(viewer, row, **SuitJobInput.read_form(query))
    return context | {"problems": problems, "working": True}
