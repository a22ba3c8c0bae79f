"""The tables of the hiring halls. Employers and missions are given by their names."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Generic, TypeVar

from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

T = TypeVar("T")

DATA = Path(__file__).parents[1] / "data"


class Column(StrEnum):
    """Of the mission table. An employer starts in one of the first three."""

    INNER_SPHERE = "inner_sphere"
    INDEPENDENT = "independent"
    CORPORATION = "corporation"
    SPECIAL = "special"
    COVERT = "covert"


@dataclass(frozen=True, slots=True)
class Appeal:
    """What a hall, or something about a force, adds to each of the three checks."""

    key: str
    name: str
    offers: int
    employers: int
    missions: int


@dataclass(frozen=True)
class ByMargin(Generic[T]):
    """Rows in rising order, each with the margin at which it starts. The first also takes all below it."""

    rows: tuple[tuple[int, T], ...]

    def at(self, margin: int) -> T:
        return next((value for start, value in reversed(self.rows) if margin >= start), self.rows[0][1])


def _by_margin(name: str, parse: Callable[[Row], T]) -> ByMargin[T]:
    return ByMargin(read_table(DATA / f"{name}.csv", lambda row: (row.integer("margin"), parse(row))))


def _appeal(row: Row) -> Appeal:
    return Appeal(row["key"], row["name"], row.integer("offers"), row.integer("employers"), row.integer("missions"))


HALLS = Catalogue("hiring hall", read_table(DATA / "halls.csv", _appeal))
NO_HALL = HALLS["no-hall"]
APPEAL = {each.key: each for each in read_table(DATA / "appeal.csv", _appeal)}

OFFERS = _by_margin("offers", lambda row: row.integer("offers"))
MOST_OFFERS = OFFERS.rows[-1][1]

EMPLOYER_TABLE = _by_margin("employers", lambda row: row["employer"])
INDEPENDENT, FORMER_LEAGUE = "Independent", "Former Free Worlds League"
INDEPENDENTS = dict(
    read_table(DATA / "independents.csv", lambda row: (row.integer("roll"), (row["employer"], row["neighbour"])))
)
LEAGUE = dict(read_table(DATA / "league.csv", lambda row: (row.integer("roll"), row["employer"])))

MISSION_TABLE = _by_margin("missions", lambda row: {column: row.split(column, "/") for column in Column})
LEADS_TO_ASSAULT = _by_margin("missions", lambda row: row.flag("special_leads_to_assault"))
