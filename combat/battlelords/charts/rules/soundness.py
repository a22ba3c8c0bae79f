"""Whether typed lines make a whole chart. An error names the line by its place among those typed, from 0."""

from collections.abc import Sequence
from dataclasses import replace

from combat.battlelords.charts.rules.layouts import Layout, Line
from core.dice.percentile import HUNDRED
from core.errors import Invalid
from core.rulebook.names import fold
from core.spelling import listing, number

Placed = list[tuple[int, Line]]


def checked(layout: Layout, typed: Sequence[Line]) -> tuple[Line, ...]:
    """The lines in the chart's own order, without the empty ones."""
    placed = [(place, _whole(layout, place, line)) for place, line in enumerate(typed) if line != Line()]
    if not placed:
        raise Invalid("A chart needs at least one line.", field="lines")
    if layout.rolled:
        placed.sort(key=lambda each: each[1].low or 0)
        _require_whole_die(placed)
    elif layout.fixed:
        _require_distinct(placed, "key")
        given = {line.key for _, line in placed}
        if missing := [label for key, label in layout.options.items() if key not in given]:
            raise Invalid(f"There is no line for {listing(missing)}.", field="lines")
        placed.sort(key=lambda each: list(layout.options).index(each[1].key))
    else:
        _require_distinct(placed, "text")
    return tuple(line for _, line in placed)


def _whole(layout: Layout, place: int, line: Line) -> Line:
    if layout.value_heading and layout.rolled and line.value is None:
        line = replace(line, value=0)
    for part in ("low", "high", "key", "text", "value"):
        given = getattr(line, part) not in (None, "")
        if given != (part in layout.parts):
            raise _fault(
                place, part, f"This chart's lines have no “{part}”." if given else "This cannot be left empty."
            )
    if line.value is not None and not layout.least <= line.value <= layout.most:
        raise _fault(place, "value", f"It must be from {number(layout.least)} to {number(layout.most)}.")
    if not line.key:
        return line
    if key := next((key for key in layout.options if fold(key) == fold(line.key)), None):
        return replace(line, key=key)
    raise _fault(place, "key", f"It must be {listing(list(layout.options), 'or')}.")


def _require_whole_die(placed: Placed) -> None:
    reached = 0
    for place, line in placed:
        low, high = line.low or 0, line.high or 0
        if high < low:
            raise _fault(place, "high", f"This line starts at {low}, so it cannot end at {high}.")
        if low <= reached:
            raise _fault(place, "low", f"Two lines cover {_span(low, min(high, reached))}.")
        if low > reached + 1:
            raise _fault(place, "low", f"No line covers {_span(reached + 1, low - 1)}.")
        reached = high
    if reached < HUNDRED:
        raise _fault(placed[-1][0], "high", f"No line covers {_span(reached + 1, HUNDRED)}.")


def _require_distinct(placed: Placed, part: str) -> None:
    seen = set()
    for place, line in placed:
        name = getattr(line, part)
        if fold(name) in seen:
            raise _fault(place, part, f"“{name}” is listed twice.")
        seen.add(fold(name))


def _span(low: int, high: int) -> str:
    return f"a roll of {low}" if low == high else f"rolls of {low} to {high}"


def _fault(place: int, part: str, message: str) -> Invalid:
    return Invalid(message, field=f"lines.{place}.{part}")
