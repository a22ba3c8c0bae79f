"""The conversion page keeps all that was typed in its address, so that a reload loses nothing."""

from itertools import dropwhile
from typing import Any
from uuid import UUID

from django.http import HttpResponse, QueryDict
from django.shortcuts import render

from characters.conversion.inputs import ConversionInput
from characters.conversion.rules.editions import EDITIONS, MW2, Edition
from characters.conversion.rules.entries import AP, SP, XP, Part
from characters.conversion.selectors import conversion_of
from core.web.errors import Problem, collecting
from core.web.pages import PageRequest, viewer_of

# Percent-encoded, even the costliest characters then fit in the 64 kB that the server allows an address.
LONGEST_PASTE = 6000
SPARE_BOXES = 3
SHEET_FIELDS = ("text", "attributes", "traits", "skills")
TITLES = {
    Part.ATTRIBUTE: "Attributes",
    Part.TRAIT: "Traits",
    Part.SKILL: "Skills",
    Part.DETAIL: "Details",
    Part.OTHER: "Everything else",
}


def convert(request: PageRequest, campaign_id: UUID | None = None) -> HttpResponse:
    campaign = viewer_of(request).campaign(campaign_id) if campaign_id else None
    query, conversion = request.GET, None
    edition = EDITIONS.get(query.get("edition", ""))
    with collecting() as problems:
        sheet = ConversionInput.read_form(_belonging_to(edition, query))
        if any(sheet.get(name) for name in SHEET_FIELDS):
            conversion = conversion_of(campaign, **sheet)
    edition = conversion.edition if conversion else edition or EDITIONS.get(query.get("_detected", ""))
    # The answer for a line that has just been deleted is still in the address, and needs no remark.
    lines = [each for each in conversion.lines if each.on_sheet or each.part is not Part.OTHER] if conversion else []
    context = {
        "campaign": campaign,
        "editions": EDITIONS,
        "edition": edition,
        "conversion": conversion,
        "problems": [_worded(problem) for problem in problems],
        "answers": {name: value for name, value in query.items() if name.startswith("choices.")},
        "sections": [(title, [line for line in lines if line.part is part]) for part, title in TITLES.items()],
        "longest_paste": LONGEST_PASTE,
        "paste_is_full": len(query.get("text", "")) >= LONGEST_PASTE,
    }
    return render(request, "characters/conversion/convert.html", context | (_boxes(edition, query) if edition else {}))


def _worded(problem: Problem) -> str:
    box = (problem.field or "").rpartition(".")[2]
    return problem.message if box in ("", "text", "edition") else f"{box.upper()}: {problem.message}"


def _belonging_to(edition: Edition | None, query: QueryDict) -> QueryDict:
    """Leaves out what only saving needs, and the boxes of an edition that was chosen before this one."""
    kept, wanted = query.copy(), ConversionInput().fields.keys() - {"campaign", "kind"}
    for name in query:
        head, _, attribute = name.partition(".")
        stale = head == "attributes" and edition and attribute not in (old.name for old in edition.scored)
        if stale or head not in wanted:
            del kept[name]
    return kept


def _boxes(edition: Edition, query: QueryDict) -> dict[str, Any]:
    numbers = {old.name: f"attributes.{old.name}" for old in edition.scored}
    numbers |= {detail.name: detail.key for detail in ((AP, SP) if edition is MW2 else (XP,))}
    return {
        "numbers": [(label, name, query.get(name, "")) for label, name in numbers.items()],
        "lists": [
            ("traits", "Trait", edition.traits, _with_spares(query.getlist("traits"))),
            ("skills", "Skill", edition.skills, _with_spares(query.getlist("skills"))),
        ],
    }


def _with_spares(typed: list[str]) -> list[str]:
    """An emptied box in the middle stays, or those below it would jump."""
    filled = list(dropwhile(lambda text: not text, reversed(typed)))
    return [*reversed(filled), *[""] * SPARE_BOXES]
