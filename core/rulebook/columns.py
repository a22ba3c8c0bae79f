"""How the cells of a data file are put into words for a shown table."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from typing import Any, TypeVar

from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row
from core.spelling import number, signed

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Column:
    heading: str
    read: Callable[[Row], str]


def in_words(key: str) -> str:
    spaced = key.replace("_", " ").replace("-", " ")
    return spaced[:1].upper() + spaced[1:]


def span(low: int | None, high: int | None) -> str:
    """As “2–5”. None leaves that end open."""
    if low is None:
        return "Any" if high is None else f"{number(high)} or less"
    if high is None:
        return f"{number(low)} or more"
    return number(low) if low == high else f"{number(low)}{' to ' if low < 0 else '–'}{number(high)}"


def spans_from(lows: Sequence[int]) -> list[str]:
    """For bands that are given by where each begins."""
    return [span(low, high) for low, high in zip(lows, [*(low - 1 for low in lows[1:]), None], strict=True)]


def spans_to(highs: Sequence[int]) -> list[str]:
    """For bands that are given by where each ends. The last has no end."""
    return [span(None, highs[0]), *spans_from([high + 1 for high in highs[:-1]])]


def runs(results: Iterable[tuple[int, T]]) -> Iterator[tuple[str, T]]:
    """Neighbouring rolls with one result become one line."""
    for result, pairs in groupby(results, key=lambda pair: pair[1]):
        rolls = [roll for roll, _ in pairs]
        yield span(rolls[0], rolls[-1]), result


def spelled(spell: Callable[[str], str]) -> Callable[..., Column]:
    """A kind of column, which spells each of a cell's values. Its heading is its name, unless one is given."""

    def column(name: str, heading: str = "") -> Column:
        return Column(heading or in_words(name), lambda row: ", ".join(map(spell, row.split(name))))

    return column


def prose(name: str, heading: str = "") -> Column:
    return Column(heading or in_words(name), lambda row: row[name])


def names_in(catalogue: Catalogue[Any], name: str, heading: str = "") -> Column:
    return spelled(lambda key: catalogue[key].name)(name, heading)


text = spelled(str)
words = spelled(in_words)
amount = spelled(lambda cell: number(Decimal(cell)))
plus = spelled(lambda cell: "/".join(signed(int(part)) for part in cell.split("/")))
times = spelled(lambda cell: f"×{cell}")
share = spelled(lambda cell: f"{cell}%")
tick = spelled(lambda cell: "Yes" if cell == "yes" else "")
