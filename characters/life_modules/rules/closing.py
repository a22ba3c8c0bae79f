"""Closing a life path: opposed traits are netted, and every stat is brought back to its last whole level."""

from collections import Counter
from collections.abc import Iterator

from characters.life_modules.rules.life import Life, Source
from characters.stats.rules import costs
from characters.stats.rules.profile import Holding
from characters.stats.rules.refs import Ref, StatKind

NETTED, ROUNDED = "netted", "rounded"
AT_CREATION = frozenset(Source)


def close(life: Life) -> Life:
    """Traits go first, as they set the attributes' maxima and the price of skills."""
    built = _as_built(life)
    done = _net_opposed(built)
    for kind in (StatKind.TRAIT, StatKind.ATTRIBUTE, StatKind.SKILL):
        held = (each for each in done.holdings if each.ref.kind is kind)
        done = done.adding(*(done.line(Source.CLOSING, ROUNDED, each, -_surplus(done, each)) for each in held))
    return life.adding(*done.lines[len(built.lines) :])


def is_whole(life: Life) -> bool:
    """Whether closing would change nothing."""
    built = _as_built(life)
    return not any(opposed_pairs(built)) and not any(_surplus(built, each) for each in built.holdings)


def close_again(before: Life, after: Life) -> Life:
    """Keep a closed path closed. What was bought since rests on the closing of the stats that did not change."""
    if not before.is_closed:
        return after
    old, new = _awarded(before), _awarded(after)
    moved = [ref.as_trait for ref in old.keys() | new.keys() if old[ref] != new[ref] and ref.kind is StatKind.TRAIT]

    def is_affected(ref: Ref) -> bool:
        if ref.kind is not StatKind.TRAIT:
            return old[ref] != new[ref]
        return any(ref.key == each.key or ref.as_trait.opposes(each) for each in moved)

    stale = (line for line in after.lines if line.source == Source.CLOSING and line.ref and is_affected(line.ref))
    return close(after.without(stale))


def _as_built(life: Life) -> Life:
    """What was trained or bought in play may rightly lie between levels."""
    later = [line for line in life.lines if line.source not in AT_CREATION]
    return life.without(later) if later else life


def _awarded(life: Life) -> Counter[Ref]:
    found: Counter[Ref] = Counter()
    for line in life.lines:
        if line.ref and line.source in (Source.AFFILIATION, Source.MODULE, Source.EVENT):
            found[line.ref] += line.xp
    return found


def _net_opposed(life: Life) -> Life:
    while pair := next(opposed_pairs(life), None):
        good, bad = pair
        xp = min(good.xp, -bad.xp)
        life = life.adding(life.line(Source.CLOSING, NETTED, good, -xp), life.line(Source.CLOSING, NETTED, bad, xp))
    return life


def opposed_pairs(life: Life) -> Iterator[tuple[Holding, Holding]]:
    traits = [each for each in life.holdings if each.ref.kind is StatKind.TRAIT]
    for good in traits:
        yield from (
            (good, bad) for bad in traits if good.xp > 0 > bad.xp and good.ref.as_trait.opposes(bad.ref.as_trait)
        )


def _surplus(life: Life, holding: Holding) -> int:
    whole = {StatKind.TRAIT: _whole_trait, StatKind.ATTRIBUTE: _whole_score, StatKind.SKILL: _whole_skill}
    return holding.xp and holding.xp - whole[holding.ref.kind](life, holding)


def _whole_trait(life: Life, holding: Holding) -> int:
    """A part of a flaw is bought off. So is what the phenotype gives anyway, and what the origin bars goes back."""
    key = holding.ref.key
    barred = holding.xp > 0 and any(key in module.barred_traits for module in life.origin.modules)
    if barred or any(key == given.key for given in life.phenotype.traits):
        return 0
    return costs.tp_in_force(holding.ref, costs.whole_points(holding.xp)) * costs.POINT_XP


def _whole_score(life: Life, holding: Holding) -> int:
    attribute = life.profile.attributes[holding.ref.key]
    useful = attribute.maximum - life.phenotype.modifiers[attribute.key]
    return min(max(attribute.bought, 0), useful) * costs.POINT_XP


def _whole_skill(life: Life, holding: Holding) -> int:
    price = life.profile.skill(holding.ref).price.value
    level = costs.skill_level(holding.xp, price)
    return 0 if level is None else costs.skill_xp(level, price)
