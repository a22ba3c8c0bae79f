"""A creature left to the dice."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from core.dice.roller import Roll, Roller
from core.rulebook.tables import read_table
from creatures.blocks.rules.block import Form
from creatures.blocks.rules.book import ATTRIBUTES, Size, SkillKind

DATA = Path(__file__).parents[1] / "data"
BY_SIZE = ("STR", "BOD")
RESULTS = {row.integer("roll"): row for row in read_table(DATA / "random.csv", lambda row: row)}
COLUMNS = dict(read_table(DATA / "random_sizes.csv", lambda row: (row["size"], (row["column"], row.integer("add")))))


@dataclass(frozen=True, slots=True)
class Rolled:
    roll: Roll  # named for the attribute or the skill
    result: int

    def __str__(self) -> str:
        return f"{self.roll.name} {self.result}, from a roll of {self.roll.total}"


def attributes(roller: Roller, size: Size, form: Form) -> list[Rolled]:
    """A plant has no nerves to roll for."""
    return [_rolled(roller, key, size) for key in (BY_SIZE if form is Form.PLANT else ATTRIBUTES)]


def skills(roller: Roller, size: Size, wanted: Iterable[SkillKind]) -> list[Rolled]:
    return [_rolled(roller, skill.name, size) for skill in dict.fromkeys(wanted)]


def _rolled(roller: Roller, name: str, size: Size) -> Rolled:
    roll = roller.roll(name)
    column, added = COLUMNS[size.key] if name in BY_SIZE else ("other", 0)
    return Rolled(roll, max(0, RESULTS[roll.total].integer(column) + added))
