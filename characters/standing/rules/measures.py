"""The shapes of a comparison."""

from dataclasses import dataclass
from enum import StrEnum

from characters.standing.rules.factions import Place
from characters.standing.rules.person import Person
from core.dice.modifiers import Explained, Modifier, explained


@dataclass(frozen=True, slots=True)
class Measure:
    """A place on the officers' (O), the enlisted (E) or the nobles' (T) scale."""

    scale: str
    why: Explained

    def __str__(self) -> str:
        if self.scale == "T" and self.value < 1:
            return "No standing"
        return f"{self.scale}{self.value}" if self.value >= 0 else f"Below {self.scale}0"

    @property
    def value(self) -> int:
        return self.why.value

    def plus(self, *terms: Modifier) -> "Measure":
        return Measure(self.scale, Explained((*self.why.terms, *(term for term in terms if term.value))))


def measure(scale: str, label: str, value: int) -> Measure:
    return Measure(scale, explained(Modifier(label, value)))


class Basis(StrEnum):
    RANK = "rank"
    RESPECT = "respect"
    TITLE = "title"
    ACROSS = "rank and title"


@dataclass(frozen=True, slots=True)
class Contest:
    basis: Basis
    first: Measure
    second: Measure
    lead: int  # the steps by which the first is ahead; a tie that a rule breaks is one step
    remark: str = ""

    @property
    def sides(self) -> tuple[Measure, Measure]:
        return self.first, self.second

    @property
    def higher(self) -> Measure | None:
        return (self.first if self.lead > 0 else self.second) if self.lead else None


def away_from_province(person: Person, other: Person, place: Place) -> bool:
    """Where no province is named, two people from different ones are both away."""
    if place.province:
        return place.province is not person.province
    abroad = place.faction is not None and place.faction.key != person.province.parent
    return abroad or other.province is not person.province
