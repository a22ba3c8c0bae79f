"""Where the rolls and a pilot's wounds come from, so that a forecast can run the same rules as the real thing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from combat.battles.rules.unit import Crew, Unit
from core.dice.checks import PlainCheck, Result
from core.dice.roller import OWNER_MARK, SIDES, Roller
from core.rulebook.house import HouseRules

ROLLS = ("upright", "fall", "brace", "shutdown", "explosion", "crew", "wake")

BLEEDING, WAKING = "bleeding", "wake"

Wounding = Callable[[Unit, str], Crew]
"""How a pilot with a sheet is left by one of the `CREW_HITS`, a turn of `BLEEDING` or a try at `WAKING`."""


@dataclass(frozen=True, slots=True)
class DueRoll:
    name: str
    unit: Unit
    check: PlainCheck


@dataclass(frozen=True, slots=True)
class FurtherRoll:
    """One that may follow. Its odds hang on what comes before it."""

    name: str
    unit: Unit
    label: str


def pilots_roll_name(kind: str, unit: Unit) -> str:
    """A character's checks have their own numbering, so the unit's number goes in front."""
    return f"{unit.number}{OWNER_MARK}{kind}"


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


class Doomsayer(Referee):
    """Rolls nothing: it supposes that every check is failed, and notes each roll that this leads to."""

    def __init__(self, house: HouseRules) -> None:
        super().__init__(house, Roller(), self._note_checks)
        self.rolls: dict[str, FurtherRoll] = {}

    def passes(self, unit: Unit, kind: str, check: PlainCheck) -> bool:
        self._note(roll_name(kind, unit), unit, check.label)
        return False

    def die(self, unit: Unit, kind: str) -> int:
        self._note(roll_name(kind, unit), unit, "Lands on (1D6)")
        return SIDES

    def _note_checks(self, unit: Unit, hit: str) -> Crew:
        if hit == WAKING:
            self._note(roll_name(WAKING, unit), unit, "Come round")
        elif hit != BLEEDING:
            for kind in ("consciousness", "bleeding"):
                self._note(pilots_roll_name(kind, unit), unit, f"Pilot's {kind}")
        return unit.crew

    def _note(self, name: str, unit: Unit, label: str) -> None:
        self.rolls[name] = FurtherRoll(name, unit, label)
