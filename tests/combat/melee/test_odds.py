from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest

from combat.melee.rules.efforts import Effort
from combat.melee.rules.holds import Grapple, Grip
from core.dice.checks import Check, beats
from core.dice.modifiers import Modifier
from core.dice.roller import Pool, Roller
from tests.combat.fighters import fighter
from tests.combat.melee.bouts import bout, defence, fought, gripping, master, series, with_shield
from tests.combat.personal.test_damage_rules import every_throw


def throws(pool=Pool.TWO):
    """One way to roll each total, with the chance of that total."""
    faces, chances = {}, Counter()
    for thrown, chance in every_throw(pool):
        total = pool.natural(thrown[: pool.size]) + sum(thrown[pool.size :])
        faces[total] = thrown
        chances[total] += chance
    return [(faces[total], chance) for total, chance in chances.items()]


def enumerated(effort):
    """The chance of each margin, from rolling the effort with every set of dice."""
    found, pools = Counter(), [effort.check.pool] * effort.rolls + [Pool.TWO] * bool(effort.shield)
    for thrown in product(*map(throws, pools)):
        dice = series("attack", [faces for faces, _ in thrown[: effort.rolls]]) | {"shield": thrown[-1][0]}
        found[effort.roll(Roller(dice), "attack", "shield").margin] += prod(chance for _, chance in thrown)
    return found


@pytest.mark.parametrize(
    "plan",
    [
        bout(),
        bout(fighter(skills={"Martial Arts": 3}), fighter(skills={"Martial Arts": 6}), edge=4),
        bout(*gripping(Grip.HELD), grapple=Grapple.ESCAPE),
        bout(master(), master(), "Throw", defence=defence("Trip")),
        bout(None, fighter(condition={"unconscious": True})),
        bout(master("Sword"), fighter(condition={"unconscious": True}), "Anchoring"),
    ],
)
def test_the_odds_of_one_exchange_equal_enumeration(plan):
    found = ((fought(plan, attack=a, defence=d), p * q) for (a, p), (d, q) in product(throws(), repeat=2))
    assert plan.chance == sum(chance for exchange, chance in found if exchange.verdict.name == "WON")


@pytest.mark.parametrize(
    "plan",
    [
        bout(master(RFL=2, DEX=2), fighter(RFL=2), "Jump Kick", flurry=True),
        bout(fighter(RFL=2, traits={"Natural Aptitude/Martial Arts": 3}), fighter(RFL=1), flurry=True, edge=1),
        bout(with_shield(master("Sword")), with_shield(fighter("Sword")), "Shield", defence=defence("Shield")),
    ],
)
def test_the_odds_of_flurries_and_shields_equal_enumeration(plan):
    pairs = product(enumerated(plan.effort).items(), enumerated(plan.resistance).items())
    assert plan.chance == sum(p * q for (own, p), (other, q) in pairs if beats(own, other))


@pytest.mark.parametrize("kept", [1, 2, 3])
def test_the_best_of_three_rolls_equals_enumeration(kept):
    check, expected = Check("Martial Arts", 7, (Modifier("Level", 6),)), Counter()
    ways = {margin: int(chance * 6**5) for margin, chance in check.margins().items()}
    for margins in product(ways, repeat=3):
        expected[sum(sorted(margins)[-kept:])] += prod(ways[margin] for margin in margins)
    assert Effort(check, rolls=3, kept=kept).spread() == expected


def test_a_long_flurry_between_equals_is_all_but_even():
    assert Fraction(47, 100) < bout(master(RFL=10), master(RFL=10), flurry=True).chance < Fraction(1, 2)


def test_two_weapons_hit_unless_both_miss():
    armed = master("Sword", "Knife")
    plan = bout(armed, None, "Dual-Weapon Combat", second_arm=armed.arms[1])
    pairs = list(product(throws(), repeat=2))
    misses = (sum(p * q for (a, p), (d, q) in pairs if not fought(s, attack=a, defence=d).hit) for s in plan.strikes)
    assert plan.chance == 1 - prod(misses)
