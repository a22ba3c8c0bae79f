"""What a modification is, how it is stored, and what each one in turn asks of the technician."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from enum import StrEnum
from functools import lru_cache

from characters.gear.rules.book import DATA
from characters.gear.rules.quality import QUALITIES, Premium, Quality
from characters.stats.rules import refs
from characters.stats.rules.refs import Ref
from core.errors import Invalid
from core.rulebook.tables import Row, read_table


class Work(StrEnum):
    POWER = "power"
    RANGE = "range"
    PRECISION = "precision"
    RATE = "rate"
    CAPACITY = "capacity"
    REINFORCEMENT = "reinforcement"
    SPECIALIZATION = "specialization"
    FLEXIBILITY = "flexibility"
    STEALTH = "stealth"
    QUALITY = "quality"  # of other equipment, whose grade it raises. It is not stored as a modification.

    @property
    def label(self) -> str:
        return "Rate of fire" if self is Work.RATE else self.capitalize()


class Figure(StrEnum):
    """What is raised, or given up for it."""

    AP = "ap"
    BD = "bd"
    RANGE = "range"
    ATTACK = "attack"
    RECOIL = "recoil"
    SHOTS = "shots"
    ECONOMY = "economy"
    MELEE = "melee"
    BALLISTIC = "ballistic"
    ENERGY = "energy"
    EXPLOSIVE = "explosive"
    ECM = "ecm"
    IR = "ir"
    CAMO = "camo"

    @property
    def label(self) -> str:
        if self in (Figure.AP, Figure.BD, Figure.ECM, Figure.IR):
            return self.upper()
        return "Power economy" if self is Figure.ECONOMY else self.capitalize()


BARS = (Figure.MELEE, Figure.BALLISTIC, Figure.ENERGY, Figure.EXPLOSIVE)
STEALTHS = (Figure.ECM, Figure.IR, Figure.CAMO)


class Finish(StrEnum):
    CLEAN = "clean"
    ROUGH = "rough"  # a bare success
    FLAWED = "flawed"  # a near miss


@dataclass(frozen=True, slots=True)
class Modification:
    work: Work
    finish: Finish = Finish.CLEAN
    raised: Figure | None = None
    also: Figure | None = None  # the second rating of a reinforcement
    paid: Figure | None = None
    lost: Figure | None = None  # the rating that a flaw fell on by chance

    def __str__(self) -> str:
        raised = " and ".join(dict.fromkeys(each.label for each in (self.raised, self.also) if each))
        details = (raised, self.paid and f"paid in {self.paid.label}", self.finish is not Finish.CLEAN and self.finish)
        said = ", ".join(str(each) for each in details if each)
        return f"{self.work.label} ({said})" if said else self.work.label


@dataclass(frozen=True, slots=True)
class Level:
    """An item's first, second or third modification."""

    difficulty: int
    premium: Premium
    hours: int
    skill: Ref
    counts_as: Quality


def _level(row: Row) -> tuple[tuple[str, int], Level]:
    skill, grade = refs.skill(row["skill"]), QUALITIES[row["counts_as"]]
    level = Level(row.integer("difficulty"), Premium.read(row), row.integer("hours"), skill, grade)
    return (row["kind"], row.integer("count")), level


LEVELS = dict(read_table(DATA / "modification_levels.csv", _level))


def most(kind: str) -> int:
    return sum(each == kind for each, _ in LEVELS)


def written(modifications: Iterable[Modification]) -> str:
    """As in `power:rough:bd::range capacity:clean:shots`. Exported files hold this, so it never changes."""
    return " ".join(":".join(part or "" for part in astuple(each)).rstrip(":") for each in modifications)


@lru_cache(maxsize=512)
def read(text: str) -> tuple[Modification, ...]:
    return tuple(map(_read_one, text.split()))


def _read_one(code: str) -> Modification:
    try:
        work, finish, *figures = code.split(":")
        return Modification(Work(work), Finish(finish), *(Figure(each) if each else None for each in figures))
    except (ValueError, TypeError):
        raise Invalid(f"“{code}” is not a modification.") from None
