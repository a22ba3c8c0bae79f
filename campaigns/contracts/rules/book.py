"""Missions, employers and whatever else sways an offer. A multiplier is a count of hundredths, so 4.0 is 400."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from pathlib import Path

from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parents[1] / "data"


class Term(StrEnum):
    """The five that are rolled, and that can be negotiated."""

    COMMAND = "command"
    OVERHEAD = "overhead"
    SALVAGE = "salvage"
    SUPPORT = "support"
    TRANSPORT = "transport"

    @property
    def label(self) -> str:
        return "Command rights" if self is Term.COMMAND else self.capitalize()


@dataclass(frozen=True, slots=True)
class Influence:
    """What one fact about a job adds to its multiplier, its length and the roll for each term."""

    name: str
    payment: int
    months: int
    terms: Mapping[Term, int]


@dataclass(frozen=True, slots=True)
class Mission:
    key: str
    name: str
    categories: tuple[str, ...]
    summary: str
    influence: Influence

    @property
    def always_covert(self) -> bool:
        return self.categories == ("Covert",)


@dataclass(frozen=True, slots=True)
class Employer:
    key: str
    name: str
    mission_column: str  # inner_sphere, independent or corporation
    generic: bool  # a kind of employer, of which there are many
    influences: tuple[tuple[int, Influence], ...]  # each with the highest 1D6 that gives it

    @property
    def varies(self) -> bool:
        return len(self.influences) > 1

    def influence(self, roll: int) -> Influence:
        return next(influence for highest, influence in self.influences if roll <= highest)


def _influence(row: Row, name: str) -> Influence:
    terms = {term: row.integer(term) for term in Term}
    return Influence(name, int(Decimal(row["payment"]) * 100), int(row.get("months", 0)), terms)


def _mission(row: Row) -> Mission:
    return Mission(row["key"], row["name"], row.split("categories"), row["summary"], _influence(row, row["name"]))


def _employer(row: Row) -> Employer:
    rows = [each for each in _EMPLOYER_TERMS if each["name"] == row["terms"]]
    if not rows:
        raise LookupError(row["terms"])
    influences = tuple((each.integer("highest_roll"), _influence(each, row["name"])) for each in rows)
    return Employer(row["key"], row["name"], row["mission_column"], row.flag("generic"), influences)


def _reputation(row: Row) -> tuple[int, Influence]:
    return row.integer("reputation"), _influence(row, f"Reputation {row['reputation'].replace('-', '−')}")


_EMPLOYER_TERMS = read_table(DATA / "employer_terms.csv", Row)

MISSIONS = Catalogue(
    "mission",
    read_table(DATA / "missions.csv", _mission),
    {
        "Cadre": "cadre-duty",
        "Extraction": "extraction-raid",
        "Garrison Duty": "garrison",
        "Guerrilla Warfare": "guerrilla",
        "Observation": "observation-raid",
        "Reconnaissance": "recon",
    },
)
EMPLOYERS = Catalogue(
    "employer", read_table(DATA / "employers.csv", _employer), {"Lyran Alliance": "lyran-commonwealth"}
)
CIRCUMSTANCES = dict(read_table(DATA / "circumstances.csv", lambda row: (row["key"], _influence(row, row["name"]))))
REPUTATIONS = dict(read_table(DATA / "reputation_terms.csv", _reputation))
