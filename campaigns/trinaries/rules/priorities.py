"""The Avatar's six priorities, and the skills of everyone in the force."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from campaigns.trinaries.rules.kinds import Arm, Post
from core.errors import Invalid
from core.rulebook.tables import Row, read_table

COLUMNS = {
    "gunnery": "Gunnery",
    "piloting": "Piloting",
    "tactics": "Tactics",
    "logistics": "Logistics",
    "bloodname": "Bloodname",
    "ability_xp": "Ability XP",
}


class Skills(NamedTuple):
    gunnery: int
    piloting: int | None  # a suit's is its anti-'Mech skill, and a ProtoMech has none

    def __str__(self) -> str:
        return str(self.gunnery) if self.piloting is None else f"{self.gunnery}/{self.piloting}"


CREWS = {
    Arm.MECH: Skills(3, 4),
    Arm.FIGHTER: Skills(4, 3),
    Arm.VEHICLE: Skills(4, 5),
    Arm.BATTLE_ARMOR: Skills(3, 4),
    Arm.PROTOMECH: Skills(4, None),
}


@dataclass(frozen=True, slots=True)
class Priority:
    letter: str
    skill: int
    tactics: int
    logistics: int
    customized: int
    bloodname: str
    commanders: Skills
    xp: int

    def gives(self, column: str) -> str:
        return {
            "tactics": str(self.tactics),
            "logistics": f"+{self.logistics}",
            "bloodname": str(self.commanders),
            "ability_xp": str(self.xp),
        }.get(column, str(self.skill))


def _priority(row: Row) -> Priority:
    return Priority(
        letter=row["letter"],
        bloodname=row["bloodname"],
        commanders=Skills(row.integer("commander_gunnery"), row.integer("commander_piloting")),
        **{column: row.integer(column) for column in ("skill", "tactics", "logistics", "customized", "xp")},
    )


PRIORITIES = {row.letter: row for row in read_table(Path(__file__).parent.parent / "data/priorities.csv", _priority)}


@dataclass(frozen=True, slots=True)
class Captain:
    """What an Avatar's letters come to. A priority that is not chosen yet counts as the lowest."""

    letters: Mapping[str, str]
    wanted_edge: int = 0

    def _row(self, column: str) -> Priority:
        return PRIORITIES[self.letters.get(column) or "F"]

    @property
    def unchosen(self) -> list[str]:
        return [label for column, label in COLUMNS.items() if not self.letters.get(column)]

    @property
    def skills(self) -> Skills:
        return Skills(self._row("gunnery").skill, self._row("piloting").skill)

    @property
    def tactics(self) -> int:
        return self._row("tactics").tactics

    @property
    def edge(self) -> int:
        return min(self.wanted_edge, self.tactics)

    @property
    def initiative(self) -> int:
        return self.tactics - self.edge

    @property
    def logistics(self) -> int:
        return self._row("logistics").logistics

    @property
    def customized(self) -> int:
        return self._row("logistics").customized

    @property
    def star_rolls(self) -> int:
        return 5 if self.letters.get("logistics") == "A" else 4

    @property
    def bloodname(self) -> str:
        return self._row("bloodname").bloodname

    @property
    def commanders(self) -> Skills:
        return self._row("bloodname").commanders

    @property
    def xp(self) -> int:
        return self._row("ability_xp").xp


def assign(letters: Mapping[str, str], chosen: Mapping[str, str]) -> dict[str, str]:
    """Whichever column held a chosen letter gets the one that is given up for it."""
    result, seen = dict(letters), dict[str, str]()
    for column, letter in chosen.items():
        if letter and letter in seen:
            both = f"{COLUMNS[seen[letter]]} and {COLUMNS[column]}"
            raise Invalid(f"Each priority is used once, so {both} cannot both be {letter}.", field=column)
        seen[letter] = column
        if holder := next((other for other, held in result.items() if letter and held == letter), None):
            result[holder] = result.get(column, "")
        result[column] = letter
    return result


def skills_of(arm: Arm, post: Post, captain: Captain) -> Skills:
    return {Post.AVATAR: captain.skills, Post.STAR_COMMANDER: captain.commanders}.get(post, CREWS[arm])
