"""Conditions that a GM often wants. The books give no figures for them, so these are house values."""

from dataclasses import dataclass
from pathlib import Path

from core.rulebook.tables import Row, read_table


@dataclass(frozen=True, slots=True)
class Suggestion:
    name: str
    turns: int
    modifier: int
    damage: int


def _suggestion(row: Row) -> Suggestion:
    return Suggestion(row["name"], row.integer("turns"), row.integer("modifier"), row.integer("damage"))


SUGGESTIONS = read_table(Path(__file__).parent.parent / "data" / "conditions.csv", _suggestion)
