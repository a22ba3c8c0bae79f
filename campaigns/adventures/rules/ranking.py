"""How well a seed suits a party. The book says what each seed asks for; the points are our own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from campaigns.adventures.rules.house import PARTY_TYPE, UNSAID
from campaigns.adventures.rules.party import Cover, Member, covers
from campaigns.adventures.rules.seeds import SEEDS, Seed
from characters.building.rules.campaign_types import PLAYED, obtainable
from core.dice.modifiers import Explained, Modifier
from core.rulebook.house import HouseRules
from core.spelling import signed

SAME_TYPE = 4
RIGHT_SIZE, EACH_OFF_SIZE, WORST_SIZE = 3, -2, -6
WRONG_PARTY = -2
SKILL_MET, SKILL_WEAK, SKILL_LACKED = 1, 0, -1
TOO_EASY = -2


@dataclass(frozen=True, slots=True)
class Fit:
    seed: Seed
    skills: tuple[Cover, ...]
    score: Explained

    @property
    def lacking(self) -> list[str]:
        return [each.name for each in self.skills if each.level is None]

    @property
    def weak(self) -> list[str]:
        """Known, but below the seed's level."""
        return [each.name for each in self.skills if each.level is not None and each.level < self.seed.lowest]


def rank(party: Sequence[Member], house: HouseRules) -> list[Fit]:
    """The best first, and ties in the book's order."""
    return sorted((fit(seed, party, house) for seed in SEEDS), key=lambda each: -each.score.value)


def fit(seed: Seed, party: Sequence[Member], house: HouseRules) -> Fit:
    """Until there is a party, only the style of play counts."""
    skills = covers(obtainable(seed.skills, house), party)
    if not party:
        return Fit(seed, skills, Explained(tuple(_style(seed, house))))
    return Fit(seed, skills, Explained((_size(seed, len(party)), *_style(seed, house), *_skills(seed, skills))))


def _size(seed: Seed, size: int) -> Modifier:
    off = max(seed.fewest - size, size - seed.most)
    points = max(WORST_SIZE, off * EACH_OFF_SIZE) if off > 0 else RIGHT_SIZE
    return Modifier(f"For {seed.size}, and the party has {size}", points)


def _style(seed: Seed, house: HouseRules) -> Iterator[Modifier]:
    if seed.type.key in house[PLAYED]:
        yield Modifier(f"The campaign is {seed.type.name}", SAME_TYPE)
    if seed.parties and house[PARTY_TYPE] not in (UNSAID, *seed.parties):
        yield Modifier(f"Not meant for this party: {PARTY_TYPE.spell(house[PARTY_TYPE])}", WRONG_PARTY)


def _skills(seed: Seed, skills: Sequence[Cover]) -> Iterator[Modifier]:
    for each in skills:
        if each.level is None:
            yield Modifier(f"Nobody has {each.name}", SKILL_LACKED)
        elif each.level < seed.lowest:
            yield Modifier(f"{each.name} {signed(each.level)} is below {signed(seed.lowest)}", SKILL_WEAK)
        else:
            yield Modifier(f"{each.name} {signed(each.level)}", SKILL_MET)
    if 2 * sum((each.level or 0) > seed.highest for each in skills) > len(skills):
        yield Modifier(f"Too easy: most key skills are above {signed(seed.highest)}", TOO_EASY)
