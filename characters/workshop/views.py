from collections.abc import Sequence
from fractions import Fraction
from typing import Any, TypeVar
from uuid import UUID

from django.http import HttpResponse, QueryDict
from django.shortcuts import render

from characters.gear.models import Gear
from characters.gear.rules.failures import Fault
from characters.gear.rules.modifications import BARS, Work
from characters.gear.rules.quality import QUALITIES
from characters.gear.views import item_context
from characters.identity.models import Character
from characters.workshop import selectors
from characters.workshop.inputs import ChoreOddsInput, ModificationPreviewInput
from characters.workshop.rules import choices
from characters.workshop.rules.house import SURROUNDINGS
from characters.workshop.rules.upkeep import Charge, Chore
from characters.workshop.services import modifying, tending
from characters.workshop.services.hands import Hands
from core.access.check import Viewer
from core.errors import Conflict, Forbidden
from core.web.errors import collecting
from core.web.pages import PageRequest, viewer_of

T = TypeVar("T", bound=str)

USUAL_HIRED_LEVEL = "4"


def workshop(request: PageRequest, gear_id: UUID) -> HttpResponse:
    viewer, context = viewer_of(request), item_context(request, gear_id)
    gear = context["gear"]
    upkeep, piece = selectors.read_upkeep(viewer, gear.character_id), selectors.piece_of(gear)
    entry = next((upkeep.entry(each) for each in upkeep.charges if each.id == gear.pk), None)
    context |= {
        "piece": piece,
        "upkeep": upkeep,
        "entry": entry,
        "chances": _chances(upkeep, [entry.charge] if entry else []),
        "qualities": QUALITIES,
        "faults": list(Fault),
    }
    # A chore's panel takes over the address, so the two forms are never drawn together.
    context |= _chore(viewer, upkeep, request.GET) or _bench(viewer, gear, request.GET)
    return render(request, "characters/workshop/workshop.html", context)


def maintenance(request: PageRequest, character_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    upkeep = selectors.read_upkeep(viewer, character_id)
    context = {
        "upkeep": upkeep,
        "character": upkeep.character,
        "campaign": upkeep.character.campaign,
        "chances": _chances(upkeep, upkeep.charges),
        "places": SURROUNDINGS.options,
        "in_need": {chore.value: len(tending.in_need(upkeep, chore)) for chore in Chore},
    }
    return render(request, "characters/workshop/maintenance.html", context | _chore(viewer, upkeep, request.GET))


def _bench(viewer: Viewer, gear: Gear, query: QueryDict) -> dict[str, Any]:
    """The job that the address describes. A choice that another has ruled out falls back on the first that fits."""
    piece, wanted = selectors.piece_of(gear), _unrolled(query)
    works = [] if piece.limit or gear.fault else choices.works_for(piece.item)
    if not (work := _settle(wanted, "change", works)):
        return {}
    raised = _settle(wanted, "raise", gains := choices.raisable(piece.item, work))
    _settle(wanted, "also", seconds := BARS if work is Work.REINFORCEMENT else ())
    _settle(wanted, "pay", prices := choices.payable(piece.item, work, raised))
    context: dict[str, Any] = {"works": works, "gains": gains, "seconds": seconds, "prices": prices, "chosen": wanted}
    context |= _hands(viewer, gear.character)
    with collecting(Conflict, Forbidden) as context["problems"]:
        context["plan"] = modifying.plan(viewer, gear, **ModificationPreviewInput.read_form(wanted))
    return context


def _chore(viewer: Viewer, upkeep: selectors.Upkeep, query: QueryDict) -> dict[str, Any]:
    if not query.get("chore"):
        return {}
    wanted = _unrolled(query)
    context: dict[str, Any] = {"chosen": wanted, **_hands(viewer, upkeep.character)}
    with collecting(Conflict, Forbidden) as context["problems"]:
        context["round"] = tending.plan(viewer, upkeep, **ChoreOddsInput.read_form(wanted))
    return context


def _chances(upkeep: selectors.Upkeep, charges: Sequence[Charge]) -> dict[UUID, dict[str, Fraction]]:
    """The owner's own, so that one click is no leap in the dark."""
    own = Hands(upkeep.character.name, upkeep.character, upkeep.sheet)
    return {
        each.id: {
            chore: tending.check_for(own, upkeep, each, chore).chance for chore in Chore if not each.obstacle(chore)
        }
        for each in charges
    }


def _hands(viewer: Viewer, owner: Character) -> dict[str, Any]:
    return {"others": list(selectors.technicians(viewer, owner).exclude(pk=owner.pk).values("pk", "name"))}


def _unrolled(query: QueryDict) -> QueryDict:
    """The choices without the roll, and with only the fields of whoever is chosen to do the work."""
    wanted, by = query.copy(), query.get("_by")
    unwanted = ["dice.", "margin", *(() if by == "hired" else ["hired."]), *(() if by == "other" else ["technician"])]
    for name in [name for name in wanted if name.startswith(tuple(unwanted))]:
        del wanted[name]
    if by == "hired":
        wanted.setdefault("hired.level", USUAL_HIRED_LEVEL)
    return wanted


def _settle(wanted: QueryDict, name: str, options: Sequence[T]) -> T | None:
    found = next((each for each in options if each == wanted.get(name)), next(iter(options), None))
    wanted[name] = found or ""
    return found
