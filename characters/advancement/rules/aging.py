"""What each birthday of the aging table does to one character."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from characters.stats.rules.book import AGING, Birthday, Phenotype
from characters.stats.rules.house import AGING as AGING_APPLIES
from characters.stats.rules.profile import Holding, derive
from core.dice.modifiers import Modifier, Modifiers, nonzero
from core.rulebook.house import HouseRules

CLAN_DECLINE_AT = 31
CLAN_REMINDER = (
    f"From {CLAN_DECLINE_AT}, the Clans think less of someone as they age. "
    "No amount is known, so the GM lowers Reputation by hand."
)


@dataclass(frozen=True, slots=True)
class Milestone:
    age: int
    passed: bool
    date: date | None
    xp: Modifiers
    scores: Modifiers  # how far each score moves, with the XP that the character holds today
    trait: str


@dataclass(frozen=True, slots=True)
class Aging:
    age: int
    applies: bool
    next_birthday: date | None
    milestones: tuple[Milestone, ...]
    reminder: str

    @property
    def past(self) -> list[Milestone]:
        return [each for each in self.milestones if each.passed]

    @property
    def coming(self) -> list[Milestone]:
        return [each for each in self.milestones if not each.passed]


def birthday(born: date, age: int) -> date:
    """Counted from the first of the month, so that 29 February becomes 1 March in other years."""
    return date(born.year + age, born.month, 1) + timedelta(born.day - 1)


def aging(
    holdings: Sequence[Holding], house: HouseRules, phenotype: Phenotype, *, age: int, born: date | None, clan: bool
) -> Aging:
    milestones = tuple(milestone_of(row, holdings, house, phenotype, age=age, born=born) for row in AGING)
    next_birthday = birthday(born, age + 1) if born else None
    return Aging(age, house[AGING_APPLIES], next_birthday, milestones, CLAN_REMINDER if clan else "")


def milestone_of(
    row: Birthday, holdings: Sequence[Holding], house: HouseRules, phenotype: Phenotype, *, age: int, born: date | None
) -> Milestone:
    """With aging off, it says what aging would do."""
    switched_on = HouseRules({**house.changed, AGING_APPLIES.key: True})
    before, after = (derive(holdings, switched_on, phenotype, at) for at in (row.age - 1, row.age))
    return Milestone(
        age=row.age,
        passed=row.age <= age,
        date=birthday(born, row.age) if born else None,
        xp=nonzero(*(Modifier(key, xp) for key, xp in row.xp.items())),
        scores=nonzero(*(Modifier(key, after.score(key) - before.score(key)) for key in row.xp)),
        trait=row.trait.name if row.trait else "",
    )
