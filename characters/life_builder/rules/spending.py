"""Spending what is left of the budget, as an archetype would."""

from collections.abc import Iterator, Sequence

from characters.building.rules.house import MAX_NEGATIVE_TP
from characters.building.rules.review import PROPERTY_WITHOUT_TITLE, trait_cap
from characters.life_builder.rules.archetypes import Archetype
from characters.life_builder.rules.filling import ALL_ATTRIBUTES, favourites, with_subject
from characters.life_modules.rules.closing import ROUNDED
from characters.life_modules.rules.life import Life, Source
from characters.life_modules.rules.review import flaw_allowance
from characters.stats.rules import costs, mechless, refs
from characters.stats.rules.profile import Skill
from characters.stats.rules.refs import Ref, StatKind

# What to buy first: levels for all attributes, and for the archetype's attributes, skills and traits.
LADDER = (
    (2, 3, 1, 0),
    (3, 4, 2, 1),
    (3, 5, 3, 1),
    (4, 5, 4, 2),
    (4, 6, 5, 2),
    (5, 7, 6, 3),
    (6, 8, 8, 4),
    (8, 8, 10, 4),
)
LAST_RESORT = with_subject(refs.trait("Compulsion"))


def within_caps(life: Life) -> Life:
    """Give back, or buy off, whatever the campaign's limits on traits do not allow."""
    too_many = -sum(min(trait.bought, 0) for trait in life.profile.traits) - life.house[MAX_NEGATIVE_TP]
    for trait in life.profile.traits:
        size = min(abs(trait.bought), trait_cap(trait.holding.ref, life.house))
        if trait.kind.key == "property":
            size = min(size, max(PROPERTY_WITHOUT_TITLE, life.profile.tp("title-bloodname")))
        if trait.bought < 0:
            size = min(size, max(0, -trait.bought - max(too_many, 0)))
        points = costs.tp_in_force(trait.holding.ref, size if trait.bought > 0 else -size)
        too_many -= max(0, points - trait.bought)
        life = life.adding(life.line(Source.CLOSING, ROUNDED, trait.holding, (points - trait.bought) * costs.POINT_XP))
    return life


def borrow(life: Life) -> Life:
    """Take a flaw to get within the budget, as far as the rules allow."""
    held = life.holding(LAST_RESORT)
    lowest, _ = costs.tp_range(LAST_RESORT)
    most = min(flaw_allowance(life), held.xp - lowest * costs.POINT_XP) // costs.POINT_XP
    points = min(-(min(life.unspent, 0) // costs.POINT_XP), most)
    return life.adding(life.line(Source.BOUGHT, "", held, -points * costs.POINT_XP))


def spend(life: Life, archetypes: Sequence[Archetype]) -> Life:
    for ref, level in _wishes(life, archetypes):
        life = _raised(life, ref, level)
    while affordable := [s for s in _open_to_raise(life) if 0 < (s.next_level_xp or 0) <= life.unspent]:
        skill = min(affordable, key=lambda each: each.next_level_xp or 0)
        life = life.adding(life.line(Source.BOUGHT, "", skill.holding, skill.next_level_xp or 0))
    return life


def _open_to_raise(life: Life) -> Iterator[Skill]:
    return (skill for skill in life.profile.skills if not mechless.bans(skill.holding.ref, life.house))


def _wishes(life: Life, archetypes: Sequence[Archetype]) -> Iterator[tuple[Ref, int]]:
    kinds = (StatKind.ATTRIBUTE, StatKind.SKILL, StatKind.TRAIT)
    groups = (ALL_ATTRIBUTES, *(favourites(life, archetypes, kind) for kind in kinds))
    for levels in LADDER:
        yield from ((ref, level) for group, level in zip(groups, levels, strict=True) for ref in group)


def _raised(life: Life, ref: Ref, level: int) -> Life:
    held, profile = life.holding(ref), life.profile
    if ref.kind is StatKind.SKILL:
        xp = profile.skill(ref).xp_for(level)
    elif ref.kind is StatKind.ATTRIBUTE:
        attribute = profile.attributes[ref.key]
        xp = (attribute.bought + min(level, attribute.maximum) - attribute.score) * costs.POINT_XP
    else:
        xp = min(level, trait_cap(held.ref, life.house)) * costs.POINT_XP
    return life.adding(life.line(Source.BOUGHT, "", held, xp - held.xp)) if 0 < xp - held.xp <= life.unspent else life
