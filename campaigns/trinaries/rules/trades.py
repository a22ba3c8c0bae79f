"""The changes that a force may make to what it rolled, each of them once."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import pairwise

from campaigns.trinaries.rules.kinds import Slot
from core.errors import Invalid
from core.spelling import counted, listing

MECHS = (Slot.LIGHT, Slot.MEDIUM, Slot.HEAVY, Slot.ASSAULT)
PROTOMECH_TONS, PROTOMECH_STEP = 30, 10

Moves = dict[Slot, tuple[Slot, ...]]
"""What one Point of a trade may be, and what it may then become."""

_DOWN: Moves = {heavier: (lighter,) for lighter, heavier in pairwise(MECHS)}
_UP: Moves = {lighter: (heavier,) for heavier, (lighter,) in _DOWN.items()}


class Trade(StrEnum):
    FIGHTER = "fighter"
    VEHICLE = "vehicle"
    LIGHTER = "lighter"
    HEAVIER = "heavier"
    PROTOMECHS_40 = "protomechs_40"
    PROTOMECHS_50 = "protomechs_50"

    @property
    def label(self) -> str:
        return _TERMS[self][0]

    @property
    def moves(self) -> tuple[Moves, ...]:
        return _TERMS[self][1]

    @property
    def choices(self) -> list[Slot]:
        """What a player may ask for, where the outcome is not fixed."""
        open_ended = [options for options in self.moves[0].values() if len(options) > 1]
        return [slot for slot in Slot if any(slot in options for options in open_ended)]


_TERMS: dict[Trade, tuple[str, tuple[Moves, ...]]] = {
    Trade.FIGHTER: (
        "Trade the fighters",
        ({Slot.FIGHTER: (Slot.MEDIUM, Slot.VEHICLE, Slot.PROTOMECH, Slot.BATTLE_ARMOR)},),
    ),
    Trade.VEHICLE: ("Trade a vehicle Point", ({Slot.VEHICLE: (Slot.MEDIUM, Slot.PROTOMECH, Slot.BATTLE_ARMOR)},)),
    Trade.LIGHTER: ("Take a lighter 'Mech", ({slot: MECHS[:place] for place, slot in enumerate(MECHS) if place},)),
    Trade.HEAVIER: ("Two 'Mechs down a class, one up", (_DOWN, _DOWN, _UP)),
    Trade.PROTOMECHS_40: ("A 'Mech down a class, for 40 t of ProtoMechs", (_DOWN,)),
    Trade.PROTOMECHS_50: ("Another 'Mech down, for 50 t of ProtoMechs", (_DOWN,)),
}
FOR_PROTOMECHS = (Trade.PROTOMECHS_40, Trade.PROTOMECHS_50)


def outcome(trade: Trade, slots: Sequence[Slot], wanted: Slot | None = None) -> list[Slot]:
    """What each of the Points becomes. `wanted` settles it where the trade leaves a choice."""
    if len(slots) != len(trade.moves):
        raise Invalid(f"This trade takes {counted(len(trade.moves), 'Point')}, not {len(slots)}.", field="points")
    return [_moved(moves, slot, wanted) for moves, slot in zip(trade.moves, slots, strict=True)]


def protomech_tons(taken: Sequence[Trade]) -> int:
    return PROTOMECH_TONS + PROTOMECH_STEP * sum(trade in taken for trade in FOR_PROTOMECHS)


def _moved(moves: Moves, slot: Slot, wanted: Slot | None) -> Slot:
    if slot not in moves:
        raise Invalid(f"That Point is {slot.label}, where this trade takes {_any_of(list(moves))}.", field="points")
    if (becomes := wanted or (moves[slot][0] if len(moves[slot]) == 1 else None)) not in moves[slot]:
        raise Invalid(f"In this trade, {slot.label} becomes {_any_of(moves[slot])}.", field="becomes")
    return Slot(str(becomes))


def _any_of(slots: Sequence[Slot]) -> str:
    return listing([slot.label for slot in slots], "or")
