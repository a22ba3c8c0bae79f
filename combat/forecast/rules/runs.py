"""What comes of one simulated fight."""

from dataclasses import dataclass, field
from typing import NamedTuple
from uuid import UUID

from characters.health.rules.vitality import Health
from core.dice.roller import Typed


class Fate(NamedTuple):
    """Counted from now, so what had already befallen someone is left out. The killed are also downed."""

    wounded: bool
    downed: bool
    killed: bool
    fled: bool = False


@dataclass(frozen=True, slots=True)
class Deed:
    """An action as the GM's screen would take it, so that a run can be played through there."""

    type: str
    actor: UUID | None = None
    target: UUID | None = None
    options: dict[str, object] = field(default_factory=dict)
    dice: dict[str, Typed] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Turn:
    number: int
    lines: list[str] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Run:
    winner: str | None  # None for a draw
    turns: int  # from now, with the one under way
    fates: tuple[Fate, ...]  # in the order of the scenario's entrants
    healths: tuple[Health, ...]  # that they end with, likewise
    cut_off: bool = False  # a draw in which more than one side still stood
    log: tuple[Turn, ...] = ()

    @property
    def damage(self) -> tuple[int, ...]:
        return tuple(each.condition.damage for each in self.healths)
