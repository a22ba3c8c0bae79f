"""Grades, and what each armed force calls them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from characters.standing.rules.choices import Corps
from characters.standing.rules.factions import DATA, FACTIONS, Faction, years_of
from characters.stats.rules.costs import POINT_XP, ZERO_GRADE_XP
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

TOP_GRADE = 12


@dataclass(frozen=True, slots=True)
class Grade:
    corps: Corps
    level: int
    role: str
    ranks_with: int | None  # the officer's grade that commands as much respect
    title_rank: int | None  # what it is worth at court
    at_creation: bool

    def __str__(self) -> str:
        return f"{self.letter}{self.level}"

    @property
    def letter(self) -> str:
        return "O" if self.is_officer else "E"

    @property
    def is_officer(self) -> bool:
        return self.corps is Corps.OFFICER

    @property
    def xp(self) -> int:
        return self.level * POINT_XP or ZERO_GRADE_XP


def _grade(row: Row) -> Grade:
    corps = {"O": Corps.OFFICER, "E": Corps.ENLISTED}[row["grade"][0]]
    ranks_with, title_rank = (row.integer(name) if row[name] else None for name in ("ranks_with", "title_rank"))
    return Grade(corps, int(row["grade"][1:]), row["role"], ranks_with, title_rank, row.flag("at_creation"))


GRADES = {str(grade): grade for grade in read_table(DATA / "grades.csv", _grade)}
CORPS = {corps: tuple(grade for grade in GRADES.values() if grade.corps is corps) for corps in Corps}


@dataclass(frozen=True, slots=True)
class RankName:
    grade: Grade
    name: str
    only_for: tuple[str, ...]  # branches, provinces or an Order's groups of fields


@dataclass(frozen=True, slots=True)
class Ladder:
    key: str
    name: str
    seniority: tuple[Corps, ...]  # where a grade without a name is still a step up
    note: str
    names: Mapping[Grade, Sequence[RankName]]

    @property
    def ranks(self) -> list[RankName]:
        return [name for names in self.names.values() for name in names]


def _rank_name(row: Row) -> tuple[tuple[str, ...], RankName]:
    return row.split("ladders"), RankName(GRADES[row["grade"]], row["name"], row.split("only_for"))


_names: dict[str, dict[Grade, list[RankName]]] = defaultdict(dict)
for _ladder_keys, _each in read_table(DATA / "ranks.csv", _rank_name):
    for _key in _ladder_keys:
        _names[_key].setdefault(_each.grade, []).append(_each)


def _ladder(row: Row) -> Ladder:
    return Ladder(row["key"], row["name"], tuple(map(Corps, row.split("seniority"))), row["note"], _names[row["key"]])


LADDERS = Catalogue("rank table", read_table(DATA / "ladders.csv", _ladder))
_ERAS = read_table(DATA / "eras.csv", lambda row: (FACTIONS[row["faction"]], LADDERS[row["ladder"]], years_of(row)))


def ladders_of(faction: Faction) -> list[Ladder]:
    return [ladder for user, ladder, _ in _ERAS if user is faction]


def ladder_in(faction: Faction, year: int) -> Ladder:
    """Where eras overlap, the first that the table lists."""
    return next(ladder for user, ladder, years in _ERAS if user is faction and year in years)
