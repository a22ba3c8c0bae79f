"""Doing the work that has been paid for, to the elements and to their machines in the hangar."""

import uuid
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import asdict, replace
from typing import Any, cast

from campaigns.refits.models import Requisition
from campaigns.refits.rules.lines import Line
from campaigns.refits.rules.quote import FREE
from campaigns.refits.rules.wishes import AMMUNITION
from campaigns.refits.rules.yard import ALTERATIONS, Make, Mount, Wish, Work
from campaigns.refits.selectors import games_begun, place_of
from campaigns.refits.services import machines
from campaigns.refits.workshop import Workshop, wish_of
from campaigns.trinaries.models import Element
from campaigns.trinaries.rules.kinds import Arm
from campaigns.trinaries.services.avatars import start_replacement
from campaigns.trinaries.services.steps import rate_crews
from core import limits
from core.advice import note
from core.journal.change import Change
from core.records import named

EMPTY = {"wear": 0, "needs_reload": False, "advanced_tons": 0, "bomb_tons": 0}
NO_CASUALTIES = {"crew_hits": 0, "crew_dead": 0}
ROUTINE: dict[Work, tuple[Mapping[str, Any], Callable[[Change, Element], None]]] = {
    Work.REPAIR: ({"wear": 0}, machines.repair),
    Work.RELOAD: ({"needs_reload": False}, machines.reload),
    Work.HEAL: ({"crew_hits": 0}, machines.heal),
    Work.RECRUIT: ({**NO_CASUALTIES, "edge": 0, "warrior": ""}, machines.heal),
    Work.AVATAR: (NO_CASUALTIES, machines.heal),
}
STORES = {Work.ADVANCED_AMMUNITION: "advanced_tons", Work.BOMBS: "bomb_tons", Work.EDGE: "edge"}
# A twin is copied before its pattern is altered or sold, and a configuration is in place before it is customized.
FIRST = (Work.REPLACE, Work.REPAIR, Work.RELOAD, Work.SWAP)


def carry_out(change: Change, shop: Workshop, lines: Sequence[Line]) -> None:
    for line in sorted(lines, key=lambda line: (*FIRST, line.work).index(line.work)):
        row = shop.row(line.wish.number) if line.wish else None
        for unit in line.units:
            _do(change, shop, line, shop.elements[unit.place], row)
        if row and line.work in ALTERATIONS:
            change.update(row, done=True, free=line.price == FREE)
        elif row:
            _forget(change, shop, [row])
    for place in {line.unit.place for line in lines if line.work in (Work.REPLACE, Work.SELL)}:
        _forget(change, shop, [row for row in shop.asked(shop.elements[place]) if row.work != Work.EDGE])
    for place, element in shop.elements.items():
        if own := [line.wish for line in lines if line.wish and line.work in ALTERATIONS and line.unit.place == place]:
            machines.customize(change, element, own)
    rate_crews(change, shop.trinary)


def _do(change: Change, shop: Workshop, line: Line, element: Element, row: Requisition | None) -> None:
    if line.work is Work.REPLACE:
        _replace(change, shop, line, element, row)
    elif line.work is Work.SWAP and row and line.make:
        _swap(change, shop, element, line.make, row)
    elif line.work is Work.SELL:
        machines.scrap(change, element)
        change.update(element, **EMPTY, sold_at_game=games_begun(shop.trinary))
    elif line.wish:
        change.update(element, **_granted(element, line.wish))
    elif line.work is Work.RECRUIT and line.unit.arm is Arm.VEHICLE:
        change.update(element, crew_dead=0)
    else:
        columns, in_the_hangar = ROUTINE[line.work]
        change.update(element, **columns)
        in_the_hangar(change, element)
    if line.work is Work.AVATAR:
        start_replacement(change, shop.trinary)
        change.warn(note("New Avatar", "Name them and spend their priorities on the Force page, before you play."))


def _granted(element: Element, wish: Wish) -> dict[str, Any]:
    if wish.work is Work.AMMUNITION_TYPE:
        return {"ammunition_type": wish.item}
    if column := STORES.get(wish.work):
        return {column: getattr(element, column) + wish.count}
    armed = wish.work is Work.ADD and bool(AMMUNITION.search(wish.item))
    value = element.battle_value if wish.battle_value is None else wish.battle_value
    return {"customized": True, "battle_value": value, "carries_ammunition": element.carries_ammunition or armed}


def _replace(change: Change, shop: Workshop, line: Line, element: Element, row: Requisition | None) -> None:
    """The element keeps its place and its crew."""
    if line.unit.arm is Arm.BATTLE_ARMOR:
        change.update(element, wear=0, needs_reload=False)
        machines.repair(change, element)
        return
    pattern = None if row and row.chassis else shop.elements[shop.yard.pattern(line.unit).place]
    design = (pattern.machine and pattern.machine.design) if pattern else row and row.design
    inherited = shop.alterations(pattern) if pattern else []
    _forget(change, shop, shop.alterations(element))
    for each in inherited:
        twin = copy(each)
        twin.pk, twin.element, twin.number, twin.free = uuid.uuid4(), element, shop.next_number, False
        shop.requisitions.append(change.create(twin))
    _become(change, element, cast(Make, line.make), customized=bool(pattern and pattern.customized))
    change.update(element, **EMPTY, sold_at_game=None, ammunition_type="")
    machines.deliver(change, element, design or None)


def _swap(change: Change, shop: Workshop, element: Element, make: Make, row: Requisition) -> None:
    """The pods go, with whatever was customized in them. What was changed outside them stays."""
    _forget(change, shop, [each for each in shop.alterations(element) if each.mount == Mount.POD])
    kept = [wish_of(each, place_of(element)) for each in shop.alterations(element)]
    _become(change, element, replace(make, omni=True), customized=bool(kept))
    machines.reconfigure(change, element, row.design, kept)


def _become(change: Change, element: Element, make: Make, *, customized: bool) -> None:
    change.update(element, **asdict(make), **named(str(make)[: limits.NAME_LENGTH]), customized=customized)


def _forget(change: Change, shop: Workshop, rows: list[Requisition]) -> None:
    change.delete_all(rows)
    shop.requisitions[:] = [each for each in shop.requisitions if each not in rows]
