"""Where the rolls and a pilot's wounds come from, so that a forecast can run the same rules as the real thing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from combat.battles.rules.unit import Crew, Unit
from core.dice.checks import PlainCheck, Result
from core.dice.roller import SIDES, Roller
from core.rulebook.house import HouseRules

ROLLS = ("upright", "fall", "brace", "shutdown", "explosion", "crew", "wake")

BLEEDING = "bleeding"

Wounding = Callable[[Unit, str], Crew]
"""Gives a pilot with a sheet one of the `CREW_HITS` or a turn of `BLEEDING`, and says how that leaves them."""


@dataclass(frozen=True, slots=True)
class DueRoll:
    name: str
    unit: Unit
    check: PlainCheck


def roll_name(kind: str, unit: Unit) -> str:
    return f"{kind}_{unit.number}"


@dataclass
class Referee:
    house: HouseRules
    roller: Roller
    wound: Wounding
    margins: Mapping[str, int] = field(default_factory=dict)  # that a GM gave in place of dice
    results: list[Result] = field(default_factory=list)

    def passes(self, unit: Unit, kind: str, check: PlainCheck) -> bool:
        name = roll_name(kind, unit)
        result = check.by_margin(name, self.margins[name]) if name in self.margins else check.roll(self.roller, name)
        self.results.append(result.made_by(unit.name))
        return self.margins.get(name, result.margin) >= 0

    def die(self, unit: Unit, kind: str) -> int:
        return self.roller.single(roll_name(kind, unit))


class Forecaster(Referee):
    """Rolls nothing: it notes each check that falls due, and supposes that it is passed."""

    def __init__(self, house: HouseRules) -> None:
        super().__init__(house, Roller(), lambda unit, hit: unit.crew)
        self.due: list[DueRoll] = []

    def passes(self, unit: Unit, kind: str, check: PlainCheck) -> bool:
        self.due.append(DueRoll(roll_name(kind, unit), unit, check))
        return True

    def die(self, unit: Unit, kind: str) -> int:
        return SIDES
