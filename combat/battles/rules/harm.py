"""What an attack did, which waits for the end of its phase."""

from dataclasses import dataclass
from enum import StrEnum

from combat.designs.rules.record import Location


class Picker(StrEnum):
    TARGET = "target"
    FIRER = "firer"


@dataclass(frozen=True, slots=True)
class Pick:
    """One critical. One that nobody has picked by the end of the phase is picked for them."""

    picker: Picker
    part: str = ""  # a key of `Condition.parts`


@dataclass(frozen=True, slots=True)
class Hurt:
    cause: str  # such as a weapon's name
    location: Location
    points: int = 0
    picks: tuple[Pick, ...] = ()
    destroys: bool = False  # the location, and so the unit if that is a vital one
    shakes: bool = False
    close: bool = False  # from close combat
