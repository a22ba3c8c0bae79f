"""The one chart, which `<c-chart :of="…" />` draws.

Every position is a percentage of the plot, so that the plot stretches to any width while its labels keep their size.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from functools import cached_property
from itertools import count

from core import spelling

MOST_STEPS = 4  # between gridlines
CAPTION_LETTERS = 48  # that fit under the plot. A narrow one shows every other caption.
BARS_SHARE = 0.7  # of a column's width
MAGNITUDES = ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "k"))


class Mark(StrEnum):
    LINE = "line"
    AREA = "area"
    BARS = "bars"


class Ink(StrEnum):
    """Colours among the design tokens, in the order that series take them."""

    ACCENT = "accent"
    COOL = "cool"
    GOOD = "good"
    BAD = "bad"
    MUTED = "muted"


@dataclass(frozen=True, slots=True)
class Series:
    """One value for each of the chart's labels."""

    name: str
    values: Sequence[int]
    mark: Mark = Mark.LINE
    ink: Ink | None = None


@dataclass(frozen=True, slots=True)
class Box:
    x: float
    y: float
    width: float
    height: float
    note: str = ""


@dataclass(frozen=True, slots=True)
class Caption:
    at: float
    text: str


@dataclass(frozen=True, slots=True)
class Shape:
    """A series as it is drawn: its bars, or the points of its line and of the area below that."""

    name: str
    ink: Ink
    bars: Sequence[Box] = ()
    line: str = ""
    area: str = ""


@dataclass(frozen=True)
class Chart:
    """Series over evenly spaced labels. With `money`, the values are hundredths of a C-bill."""

    title: str
    labels: Sequence[str]
    series: Sequence[Series]
    money: bool = False
    suffix: str = ""  # such as "%"

    @cached_property
    def ticks(self) -> range:
        """Round values from the bottom of the plot to its top, with zero among them."""
        values = [0, *(value for each in self.series for value in each.values)]
        low, high = min(values), max(values)
        steps = (digit * 10**power * self._unit for power in count() for digit in (1, 2, 5))
        step = next(step for step in steps if high - low <= step * MOST_STEPS)
        bottom, top = low // step * step, -(-high // step) * step
        return range(bottom, max(top, bottom + step) + 1, step)

    @property
    def gridlines(self) -> list[Caption]:
        return [Caption(self._y(tick), abridged(tick // self._unit) + self.suffix) for tick in reversed(self.ticks)]

    @property
    def zero(self) -> float:
        return self._y(0)

    @property
    def captions(self) -> list[Caption]:
        """Some of the labels, counted back from the last, which is the one that matters most."""
        gaps = max(1, CAPTION_LETTERS // (max(map(len, self.labels)) + 1))
        stride = max(1, -(-(len(self.labels) - 1) // gaps))
        return [Caption(self._x(place), self.labels[place]) for place in range(len(self.labels))[::-stride]]

    @property
    def columns(self) -> list[Box]:
        """Where to point for the exact figures of each label."""
        columns = []
        for place, label in enumerate(self.labels):
            left, right = max(0, self._x(place - 0.5)), min(100, self._x(place + 0.5))
            figures = [f"{each.name}: {self._spell(each.values[place])}" for each in self.series]
            columns.append(Box(left, 0, round(right - left, 2), 100, "\n".join([label, *figures])))
        return columns

    @cached_property
    def shapes(self) -> list[Shape]:
        inks, shapes, bars_before = list(Ink), [], 0
        for place, each in enumerate(self.series):
            ink = each.ink or inks[place % len(inks)]
            if each.mark is Mark.BARS:
                shapes.append(Shape(each.name, ink, bars=self._bars(each, bars_before)))
                bars_before += 1
            else:
                shapes.append(self._line(each, ink))
        return shapes

    @property
    def summary(self) -> str:
        """What a screen reader says in place of the picture."""
        span = " to ".join(dict.fromkeys([self.labels[0], self.labels[-1]]))
        return " ".join([f"{self.title}, {span}.", *(describe(each, self._spell) for each in self.series)])

    @property
    def _unit(self) -> int:
        return 100 if self.money else 1

    @cached_property
    def _bar_count(self) -> int:
        return sum(each.mark is Mark.BARS for each in self.series)

    def _spell(self, value: int) -> str:
        return (spelling.money(value) if self.money else spelling.number(value)) + self.suffix

    def _x(self, place: float) -> float:
        """Lines run from edge to edge, and bars need half a column beyond."""
        margin = 0.5 if self._bar_count or len(self.labels) == 1 else 0
        return round(100 * (place + margin) / (len(self.labels) - 1 + 2 * margin), 2)

    def _y(self, value: int) -> float:
        return round(100 * (self.ticks[-1] - value) / (self.ticks[-1] - self.ticks[0]), 2)

    def _bars(self, series: Series, bars_before: int) -> list[Box]:
        share = BARS_SHARE / self._bar_count
        offset, width = bars_before * share - BARS_SHARE / 2, round(100 * share / len(self.labels), 2)
        return [
            Box(self._x(place + offset), min(y, self.zero), width, round(abs(y - self.zero), 2))
            for place, y in enumerate(map(self._y, series.values))
        ]

    def _line(self, series: Series, ink: Ink) -> Shape:
        points = [(self._x(place), self._y(value)) for place, value in enumerate(series.values)]
        if len(points) == 1:  # which would not show
            points = [(0, points[0][1]), (100, points[0][1])]
        line = " ".join(f"{x:g},{y:g}" for x, y in points)
        area = f"{points[0][0]:g},{self.zero:g} {line} {points[-1][0]:g},{self.zero:g}"
        return Shape(series.name, ink, line=line, area=area if series.mark is Mark.AREA else "")


def describe(series: Series, spell: Callable[[int], str]) -> str:
    values = series.values
    first, last, low, high = map(spell, (values[0], values[-1], min(values), max(values)))
    if low == high:
        return f"{series.name}: {low}."
    return f"{series.name}: from {first} to {last}, lowest {low}, highest {high}."


def abridged(value: int) -> str:
    """1,500,000 as 1.5M."""
    size, letter = next((each for each in MAGNITUDES if abs(value) >= each[0]), (1, ""))
    return spelling.number(Decimal(value) / size) + letter
