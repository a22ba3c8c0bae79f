"""A force as its file gives it: plain values in the board game's terms, which need no design to be read."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from combat.designs.rules.parts import Part
from combat.machines.rules.condition import Condition, Loss
from combat.machines.rules.crew import REGULAR_GUNNERY, REGULAR_PILOTING
from combat.megamek.rules.names import DesignName


class Fate(StrEnum):
    """The lists of an after-battle file."""

    SURVIVORS = "survivors"
    ALLIES = "allies"
    SALVAGE = "salvage"
    RETREATED = "retreated"
    DEVASTATED = "devastated"


@dataclass(frozen=True, slots=True)
class Warrior:
    name: str = ""
    gunnery: int = REGULAR_GUNNERY
    piloting: int = REGULAR_PILOTING
    hits: int = 0
    ejected: bool = False


@dataclass(frozen=True, slots=True)
class Slot:
    index: int  # from 1, or 0 for what takes no slot
    holds: str
    hit: bool = False
    shots: int | None = None

    def losses(self, condition: Condition, part: Part) -> Iterator[tuple[Loss, str, int]]:
        """What it means for the part that fills it."""
        if self.hit:
            yield Loss.CRITICAL, part.key, 1
        if self.shots is not None:
            yield Loss.SHOTS, part.key, max(0, condition.most(Loss.SHOTS, part.key) - self.shots)


@dataclass(frozen=True, slots=True)
class Wear:
    """What is left of one location. None is untouched."""

    index: int
    destroyed: bool = False
    front: int | None = None
    rear: int | None = None
    internal: int | None = None
    slots: tuple[Slot, ...] = ()

    @classmethod
    def stored(cls, values: dict[str, Any]) -> Self:
        return replace(cls(**values), slots=tuple(Slot(**slot) for slot in values["slots"]))


@dataclass(frozen=True, slots=True)
class ForceUnit:
    number: int  # its place among the units that are kept, from 1
    design: DesignName
    warrior: Warrior
    wear: tuple[Wear, ...] = ()
    fate: Fate | None = None
    external_id: str = ""  # which MegaMek hands back as it got it
    systems_hit: bool = False  # a vehicle's or a fighter's, which are listed apart from its locations


@dataclass(frozen=True, slots=True)
class Skipped:
    """A file or a unit that was left out."""

    name: str
    why: str


@dataclass(frozen=True, slots=True)
class Force:
    units: tuple[ForceUnit, ...]
    skipped: tuple[Skipped, ...] = ()
