"""A campaign's charts, as the rules read them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from combat.battlelords.basics.rules.kinds import Location, WeaponType
from combat.battlelords.basics.rules.values import BURST_PERCENT, VOID_CHANCE
from combat.battlelords.charts.rules import layouts
from combat.battlelords.charts.rules.layouts import LAYOUTS, SEGMENTS, Fault, Layout, Line
from core.dice.modifiers import Modifier, Modifiers
from core.rulebook import names
from core.rulebook.house import HouseRules
from core.rulebook.tables import Row, read_table

Lines = tuple[Line, ...]


@dataclass(frozen=True, slots=True)
class CriticalEffect:
    text: str
    penalty: int  # 0 or less


@dataclass(frozen=True, slots=True)
class Malfunction:
    text: str
    fault: Fault

    @property
    def disables(self) -> bool:
        return self.fault is not Fault.PASSING

    @property
    def state(self) -> str:
        """What the weapon is marked with. The first word says whether reloading clears it."""
        word = self.fault.capitalize()
        return self.text if self.text.startswith(word) else f"{word}: {self.text}"


def _starter(row: Row) -> tuple[str, Line]:
    low, high, value = (row.integer(column) if row[column] else None for column in ("low", "high", "value"))
    return LAYOUTS[row["chart"]].key, Line(low, high, row["key"], row["text"], value)


@cache
def starters() -> Mapping[str, Lines]:
    """Our own values, which are not the game's."""
    read = read_table(Path(__file__).parent.parent / "data" / "starters.csv", _starter)
    return {layout.key: tuple(line for key, line in read if key == layout.key) for layout in LAYOUTS}


@dataclass(frozen=True, slots=True)
class Chart:
    layout: Layout
    lines: Lines
    edited: bool


@dataclass(frozen=True)
class Charts:
    """`Charts()` holds the starter values. Every `roll` is a d100, and every penalty is 0 or less."""

    edited: Mapping[str, Lines] = field(default_factory=dict)
    house: HouseRules = field(default_factory=HouseRules)

    def lines(self, layout: Layout) -> Lines:
        return self.edited.get(layout.key) or starters()[layout.key]

    def chart(self, layout: Layout) -> Chart:
        return Chart(layout, self.lines(layout), layout.key in self.edited)

    def location(self, roll: int) -> Location:
        return Location(self._rolled(layouts.HIT_LOCATION, roll).key)

    def critical(self, location: Location, roll: int) -> CriticalEffect:
        line = self._rolled(layouts.CRITICALS[location.part], roll)
        return CriticalEffect(line.text, line.value or 0)

    def malfunction(self, kind: str, roll: int) -> Malfunction:
        line = self._rolled(layouts.MALFUNCTIONS[WeaponType(kind)], roll)
        return Malfunction(line.text, Fault(line.key))

    def integrity_loss(self, kind: str, own: int | None = None) -> int:
        """`own` is the weapon's Integrity Reduction, which comes before the chart."""
        return self._value(layouts.INTEGRITY_LOSS, kind) if own is None else own

    @property
    def modifiers(self) -> Modifiers:
        return tuple(Modifier(line.text, line.value or 0) for line in self.lines(layouts.MODIFIERS))

    def modifier(self, name: str, field: str | None = None) -> Modifier:
        for modifier in self.modifiers:
            if names.fold(modifier.label) == names.fold(name):
                return modifier
        raise names.unknown("combat modifier", name, (each.label for each in self.modifiers), field)

    def called_shot(self, location: Location) -> int:
        return self._value(layouts.CALLED_SHOTS, location)

    def automatic_penalty(self, kind: str) -> int:
        return self._value(layouts.AUTOMATIC_FIRE, kind)

    def burst_penalty(self, kind: str) -> int:
        """Rounded in the firer's favor."""
        return -(-self.automatic_penalty(kind) * self.house[BURST_PERCENT] // 100)

    def hand_segments(self, level: int, rate_of_fire: int = 1, period: int = 1) -> tuple[int, ...]:
        """When a fighter strikes: at least once a round, and no more often than the weapon's rate allows."""
        skilled = tuple(each for each in SEGMENTS if level >= self._value(layouts.HAND_ATTACKS, str(each)))
        return skilled[: max(1, rate_of_fire * len(SEGMENTS) // period)] or SEGMENTS[-1:]

    @property
    def void_chance(self) -> int:
        return self.house[VOID_CHANCE]

    def _rolled(self, layout: Layout, roll: int) -> Line:
        return next(line for line in self.lines(layout) if roll <= (line.high or 0))

    def _value(self, layout: Layout, key: str) -> int:
        return next((line.value or 0 for line in self.lines(layout) if line.key == key), 0)
