"""The XP at which this very character has the converted scores and levels."""

from collections.abc import Sequence

from characters.conversion.rules.subjects import Person
from characters.conversion.rules.traits import Tally
from characters.stats.rules import costs, refs
from characters.stats.rules.book import ATTRIBUTES, SKILLS
from characters.stats.rules.profile import Holding, derive
from core import limits
from core.rulebook import names
from core.rulebook.house import HouseRules
from core.spelling import listing

MOST_BOUGHT = 30


def holdings_for(person: Person, tallies: Sequence[Tally], age: int, house: HouseRules) -> tuple[Holding, ...]:
    traits = [Holding(each.ref, each.tp * costs.POINT_XP, note=_origin(each)) for each in tallies]
    skills: list[Holding] = []
    # Twice, because a Language can end Illiterate and so change the price of other skills.
    for _ in range(2):
        in_force = derive([*traits, *skills], house, person.phenotype, age).in_force
        skills = [
            Holding(
                ref,
                costs.skill_xp(learned.level, costs.skill_price(SKILLS[ref.key], in_force, house).value),
                specialty=learned.specialty,
            )
            for ref, learned in person.skills.items()
        ]
    return (*_attributes(person, traits, age, house), *traits, *skills)


def _attributes(person: Person, traits: Sequence[Holding], age: int, house: HouseRules) -> list[Holding]:
    """The least XP that gives each score, once phenotype and age have had their say."""
    found: dict[str, Holding] = {}
    for points in range(MOST_BOUGHT + 1):
        trial = [Holding(refs.attribute(each.key), points * costs.POINT_XP) for each in ATTRIBUTES]
        profile = derive([*trial, *traits], house, person.phenotype, age)
        for holding in trial:
            if profile.score(key := holding.ref.key) >= person.scores[key]:
                found.setdefault(key, holding)
        if len(found) == len(ATTRIBUTES):
            break
    return [found[each.key] for each in ATTRIBUTES]


def _origin(tally: Tally) -> str:
    """The old names, where they say more than the new one."""
    entries = [row.entry for row in tally.rows if row.on_sheet]
    if all(names.matches(entry.name, tally.ref.name) for entry in entries):
        return ""
    return f"Was {listing([str(entry) for entry in entries])}."[: limits.LINE_LENGTH]
