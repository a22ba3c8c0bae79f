"""Who is behind an offer and what they want done, table by table."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from campaigns.hiring.rules import book
from campaigns.hiring.rules.book import Column
from core.dice.checks import Check, Result
from core.dice.roller import Roller

NEIGHBOUR_FROM = 5
CHECKS = ("employer", "mission", "special", "covert")
PLAIN_ROLLS = ("independent", "realm", "league")
# What the names of each offer's rolls end in.
SUFFIXES = ("", *(f"_{number}" for number in range(2, book.MOST_OFFERS + 1)))
LEAD_ROLLS = {
    "employer": "Employer",
    "independent": "Independent employer",
    "realm": "Which realm",
    "league": "Former League state",
    "mission": "Mission",
    "special": "Special mission",
    "covert": "Covert mission",
}


@dataclass(frozen=True, slots=True)
class Step:
    """One look at a table: by a check, by plain dice, or by a margin that the GM gave."""

    name: str
    outcome: str
    number: int  # the margin, or the total of plain dice
    result: Result | None = None
    faces: tuple[int, ...] = ()

    @property
    def label(self) -> str:
        return LEAD_ROLLS.get(self.name, "Offers")

    @property
    def given(self) -> bool:
        return self.result is None and self.name not in PLAIN_ROLLS


@dataclass(frozen=True, slots=True)
class Job:
    missions: tuple[str, ...]  # the first stands, unless the GM switches to the second
    covert: bool = False
    leads_to_assault: bool = False


@dataclass
class Trail:
    """Rolls for one offer, and keeps each step."""

    roller: Roller
    margins: Mapping[str, int] = field(default_factory=dict)
    steps: list[Step] = field(default_factory=list)

    def offers(self, check: Check) -> int:
        margin, result = self._margin(check, "offers")
        count = book.OFFERS.at(margin)
        self.steps.append(Step("offers", str(count), margin, result))
        return count

    def employer(self, check: Check) -> str:
        margin, result = self._margin(check, "employer")
        found = book.EMPLOYER_TABLE.at(margin)
        self.steps.append(Step("employer", found, margin, result))
        if found == book.FORMER_LEAGUE:
            return self._note("league", book.LEAGUE[self.roller.single("league")])
        return self._independent() if found == book.INDEPENDENT else found

    def job(self, check: Check, column: Column) -> Job:
        name = column.value if column in (Column.SPECIAL, Column.COVERT) else "mission"
        margin, result = self._margin(check, name)
        found = book.MISSION_TABLE.at(margin)[column]
        self.steps.append(Step(name, " or ".join(found), margin, result))
        if (further := found[0].lower()) in (Column.SPECIAL, Column.COVERT):
            return self.job(check, Column(further))
        return Job(found, column is Column.COVERT, column is Column.SPECIAL and book.LEADS_TO_ASSAULT.at(margin))

    def _independent(self) -> str:
        found, neighbour = book.INDEPENDENTS[self.roller.roll("independent").total]
        if not neighbour:
            return self._note("independent", found)
        self._note("independent", f"{found} or {neighbour}")
        return self._note("realm", neighbour if self.roller.single("realm") >= NEIGHBOUR_FROM else found)

    def _margin(self, check: Check, name: str) -> tuple[int, Result | None]:
        if name in self.margins:
            return self.margins[name], None
        result = check.roll(self.roller, name)
        return result.margin, result

    def _note(self, name: str, outcome: str) -> str:
        """Keep the plain dice just rolled."""
        roll = self.roller.rolls[-1]
        self.steps.append(Step(name, outcome, roll.total, faces=roll.faces))
        return outcome
