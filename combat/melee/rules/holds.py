"""Grappling."""

from enum import Enum, IntEnum, StrEnum, auto

from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.stance import HELD, HOLDING, Status
from core.dice.modifiers import Modifier, Modifiers

STARTING = Modifier("Starting a grapple", -1)


class Grapple(StrEnum):
    """What an attack can try instead of doing harm."""

    START = "start"
    ESCAPE = "escape"
    REVERSE = "reverse"


class Hold(IntEnum):
    """The `value` of a hold's two statuses."""

    PLAIN = 0
    PIN = 1
    SUCKER = 2
    JAWS = 3
    COILS = 4
    SNARE = 5

    @property
    def is_bestial(self) -> bool:
        """Any number of creatures can have such a hold on one victim."""
        return self > Hold.PIN

    @property
    def needs_strength(self) -> bool:
        """No skill gets out of it."""
        return self in (Hold.COILS, Hold.SNARE)


class Grip(Enum):
    """How one fighter stands to another."""

    APART = auto()
    HOLDING = auto()
    PINNING = auto()
    HELD = auto()
    PINNED = auto()

    @property
    def is_held(self) -> bool:
        return self in (Grip.HELD, Grip.PINNED)

    @property
    def opposite(self) -> "Grip":
        pairs = {Grip.HOLDING: Grip.HELD, Grip.PINNING: Grip.PINNED}
        return (pairs | {other: one for one, other in pairs.items()}).get(self, self)

    @property
    def terms(self) -> Modifiers:
        """On every roll against the other, in attack or in defence."""
        value = {Grip.HOLDING: 2, Grip.PINNING: 2, Grip.HELD: 1, Grip.PINNED: -2}.get(self)
        return (Modifier(f"{self.name.capitalize()} in a grapple", value),) if value else ()

    @property
    def tries(self) -> tuple[Grapple, ...]:
        return {
            Grip.APART: (Grapple.START,),
            Grip.HELD: (Grapple.ESCAPE, Grapple.REVERSE),
            Grip.PINNED: (Grapple.ESCAPE, Grapple.REVERSE),
        }.get(self, ())

    def status(self, other: Fighter) -> Status:
        pinned = self in (Grip.PINNING, Grip.PINNED)
        return Status(self.name.capitalize(), HELD if self.is_held else HOLDING, int(pinned), other.id)


def grip_on(fighter: Fighter, other: Fighter) -> Grip:
    """A hold needs both of its statuses, and both fighters conscious."""
    if not (fighter.health.down or other.health.down):
        for own, theirs, grips in (
            (HOLDING, HELD, (Grip.HOLDING, Grip.PINNING)),
            (HELD, HOLDING, (Grip.HELD, Grip.PINNED)),
        ):
            if (tie := fighter.stance.tie(own, other.id)) and other.stance.tie(theirs, fighter.id):
                return grips[tie.value == Hold.PIN]
    return Grip.APART


def hold_on(holder: Fighter, victim: Fighter) -> Hold | None:
    tie = holder.stance.tie(HOLDING, victim.id)
    return Hold(tie.value) if tie and grip_on(holder, victim) is not Grip.APART else None


def is_clamped(victim: Fighter, holder: Fighter) -> bool:
    hold = hold_on(holder, victim)
    return hold is not None and hold.needs_strength
