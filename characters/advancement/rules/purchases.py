"""The next step that XP can buy on each attribute, skill and trait."""

from collections.abc import Iterator
from dataclasses import dataclass
from uuid import UUID

from characters.abilities.rules.schooling import Schooling
from characters.stats.rules import costs
from characters.stats.rules.profile import Attribute, Holding, Profile, Trait, derive
from characters.stats.rules.refs import Ref, StatKind
from core.spelling import signed

MOST_POINTS_FOR_ONE = 12  # what the oldest must buy before a score that age has floored moves again


@dataclass(frozen=True, slots=True)
class Purchase:
    ref: Ref
    stat_id: UUID | None
    level: int | None  # what to set it to, or None to remove it
    outcome: str
    cost: int
    needs_lesson: bool = False


def purchases(profile: Profile, age: int, schooling: Schooling | None = None) -> list[Purchase]:
    return [
        *_skills(profile, schooling),
        *filter(None, (_attribute(profile, age, each) for each in profile.attributes.values())),
        *(step for trait in profile.traits if trait.holding.id for step in _trait(trait)),
    ]


def _skills(profile: Profile, schooling: Schooling | None) -> Iterator[Purchase]:
    for skill in profile.skills:
        if (cost := skill.next_level_xp) is not None:
            level = 0 if skill.level is None else skill.level + 1
            outcome = f"{'untrained' if skill.level is None else signed(skill.level)} to {signed(level)}"
            untaught = schooling is not None and not schooling.allows(skill, level)
            yield Purchase(skill.holding.ref, skill.holding.id, level, outcome, cost, untaught)


def _attribute(profile: Profile, age: int, attribute: Attribute) -> Purchase | None:
    """Birthdays add XP of their own, so the next whole point that is bought does not always raise the score."""
    if attribute.score >= attribute.maximum:
        return None
    ref, traits = Ref(StatKind.ATTRIBUTE, attribute.key), [trait.holding for trait in profile.traits]
    first = max(attribute.bought + 1, 1)
    for points in range(first, first + MOST_POINTS_FOR_ONE):
        xp = points * costs.POINT_XP
        score = derive([Holding(ref, xp), *traits], profile.house, profile.phenotype, age).score(attribute.key)
        if score > attribute.score:
            return Purchase(ref, None, points, f"{attribute.score} to {score}", xp - attribute.xp)
    return None


def _trait(trait: Trait) -> Iterator[Purchase]:
    holding, (low, high) = trait.holding, costs.tp_range(trait.holding.ref)
    tp = trait.bought + 1 if holding.xp < 0 else max(trait.bought + 1, low)
    if low <= tp <= high and tp * holding.xp > 0:
        outcome = f"{signed(trait.bought)} to {signed(tp)}"
        yield Purchase(holding.ref, holding.id, tp, outcome, tp * costs.POINT_XP - holding.xp)
    if holding.xp < 0:
        yield Purchase(holding.ref, holding.id, None, "buy it off", -holding.xp)
