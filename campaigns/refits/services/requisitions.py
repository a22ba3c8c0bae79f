"""Asking for work to be quoted, which costs nothing until it is ordered."""

from functools import reduce
from typing import Any
from uuid import UUID

from campaigns.refits.models import Requisition
from campaigns.refits.rules import lines, variants
from campaigns.refits.rules.quote import Quote, quote
from campaigns.refits.rules.wishes import require_possible
from campaigns.refits.rules.yard import ALTERATIONS, Mount, Work
from campaigns.refits.selectors import YARDS, place_of
from campaigns.refits.workshop import Workshop, wish_of
from campaigns.trinaries.models import Element
from campaigns.trinaries.rules.kinds import Arm
from campaigns.trinaries.services.units import designed
from combat.designs.models import Design
from core.access.claims import Right
from core.errors import Conflict, Invalid
from core.journal.change import Change, editing
from core.outcome import Done
from core.users.models import User

MOST_OPEN = 100
MODEL_FIELDS = (
    "design",
    "chassis",
    "model",
    "tons",
    "battle_value",
    "year",
    "experimental",
    "omni",
    "carries_ammunition",
)
TAKES = {
    **dict.fromkeys((Work.REPLACE, Work.SWAP), MODEL_FIELDS),
    **dict.fromkeys(ALTERATIONS, ("item", "count", "mount", "section", "battle_value")),
    **dict.fromkeys((Work.ADVANCED_AMMUNITION, Work.BOMBS), ("item", "count")),
    Work.AMMUNITION_TYPE: ("item",),
    Work.EDGE: ("count",),
    Work.SELL: (),
}


def ask(*, actor: User, trinary_id: UUID, element_id: UUID, work: Work, **details: Any) -> Done[Quote]:
    """Put a replacement, customizing, special ammunition, Edge or a sale on the force's quote."""
    if strange := [name for name in details if name not in TAKES[work]]:
        raise Invalid(f"This does not go with “{work}”.", field=strange[0])
    with editing(actor, YARDS, trinary_id, Right.PLAY) as (change, trinary):
        shop = Workshop(trinary)
        element = next((each for each in shop.elements.values() if each.pk == element_id), None)
        if element is None:
            raise Invalid(f"{trinary} has no such unit.", field="element")
        if len(shop.yard.wishes) >= MOST_OPEN:
            raise Conflict(f"A quote holds at most {MOST_OPEN} requests. Order some, or take some off.")
        if work in (Work.REPLACE, Work.SWAP):
            details = _model(change, element, work, details)
        elif work in ALTERATIONS:
            details.setdefault("mount", Mount.POD if element.omni else Mount.FIXED)
        row = Requisition(trinary=trinary, element=element, number=shop.next_number, work=work.value, **details)
        wish = wish_of(row, place_of(element))
        require_possible(shop.yard, wish)
        if work in ALTERATIONS and (design := _design_to_alter(shop, element)):
            earlier = [each for each in shop.yard.wishes if each.place == wish.place and each.work in ALTERATIONS]
            reduce(variants.altered, [*earlier, wish], design.blueprint)
        change.create(row)
        change.describe(f"{trinary} asks a price for {lines.asked(shop.yard, wish)}", reader_id=trinary.player_id)
    return change.done(quote(Workshop(trinary).yard))


def withdraw(*, actor: User, trinary_id: UUID, number: int) -> Done[Quote]:
    """Take a request off the quote."""
    with editing(actor, YARDS, trinary_id, Right.PLAY) as (change, trinary):
        if (row := Workshop(trinary).row(number)) is None:
            raise Conflict("That request is no longer on the quote.")
        change.describe(f"{trinary} takes a request off its quote: {row}", reader_id=trinary.player_id)
        change.delete_all([row])
    return change.done(quote(Workshop(trinary).yard))


def _design_to_alter(shop: Workshop, element: Element) -> Design | None:
    swap = next((each for each in shop.asked(element) if each.work == Work.SWAP), None)
    return swap.design if swap else element.machine.design if element.machine else None


def _model(change: Change, element: Element, work: Work, typed: dict[str, Any]) -> dict[str, Any]:
    """What is typed goes before what a design says, but for its weight."""
    arm = Arm(element.point.arm)
    if not (typed.keys() & {"design", "chassis", "model", "tons"}):
        return {}
    if "design" in typed:
        design, known = designed(change, arm, typed["design"])
        typed = known | typed | {"design": design, "tons": known.get("tons")}
    elif work is Work.SWAP:
        typed = {"chassis": element.chassis, "tons": element.tons, "omni": True} | typed
    for name, label in {"chassis": "chassis", "tons": "tonnage", "battle_value": "Battle Value"}.items():
        if typed.get(name) in (None, ""):
            raise Invalid(f"Give the new unit's {label}.", field=name)
    return typed
