from fractions import Fraction
from itertools import product

import pytest

from characters.gear.rules.book import Damage, DamageType
from characters.health.rules.blows import Blow, land
from combat.fighters.rules.stance import Cover
from core.dice.roller import Roller
from tests.combat.fighters import attack, fighter, shot

ENDURED = {"consciousness": [6, 5], "bleeding": [6, 5]}


def fired(plan, faces):
    roller = Roller(ENDURED | {"attack": faces})
    blow = plan.blow(plan.check.roll(roller, "attack"))
    return blow and land(blow, plan.target.body, roller)


def hit(target, bd, ap=0, kind="B", flags="", **dice):
    return land(Blow(Damage(ap, DamageType(kind), bd, flags)), target.body, Roller(ENDURED | dice))


def amounts(impact):
    return impact.harm.damage, impact.harm.fatigue


def every_throw(pool):
    """Each way that the dice can fall, with its chance."""
    for faces in product(range(1, 7), repeat=pool.size):
        extras = [[6] * sixes + [last] for sixes in range(3) for last in range(1, 7) if last < 6 or sixes == 2]
        for extra in extras if pool.natural(faces) == 12 else [[]]:
            yield [*faces, *extra], Fraction(1, 6 ** (len(faces) + len(extra)))


@pytest.mark.parametrize(("faces", "damage"), [([3, 4], 4), ([5, 5], 4), ([5, 6], 5), ([6, 6, 3], 6)])
def test_a_shot_gains_a_point_for_each_full_four_of_margin(faces, damage):
    assert amounts(fired(shot(), faces)) == (damage, 1)


def test_a_fumble_misses_whatever_the_bonus():
    assert fired(shot(edge=4), [1, 1]) is None


@pytest.mark.parametrize(
    ("ap", "kind", "damage"), [(4, "B", 3), (5, "B", 4), (9, "B", 4), (0, "M", 3), (0, "X", 1), (0, "S", 4)]
)
def test_flak_stops_the_difference_between_bar_and_ap(ap, kind, damage):
    impact = hit(fighter("Flak Jacket"), 4, ap, kind)
    assert impact.harm.damage == impact.why.value == damage


def test_a_hit_that_armor_stops_does_nothing():
    target = fighter("Flak Jacket")
    impact = hit(target, 4)
    assert (impact.harm.after, impact.harm.checks, impact.why.value) == (target.health, (), 0)


def test_only_the_best_armor_on_the_torso_counts():
    assert hit(fighter("Flak Helmet", "Flak Pants"), 4).bar == 0
    assert hit(fighter("Ablative/Flak Vest", "Flak Jacket"), 4).bar == 5


@pytest.mark.parametrize(("ap", "bd", "wears"), [(6, 5, True), (6, 4, False), (5, 9, False)])
def test_armor_wears_when_five_damage_pierces_it(ap, bd, wears):
    assert hit(fighter("Flak Jacket"), bd, ap).wears_armor is wears


@pytest.mark.parametrize(
    "plan",
    [
        shot(),
        shot(edge=4),
        shot(range_m=100, cover=Cover.FULL),
        attack(fighter("Auto-Pistol", traits={"Gremlins": -3}), edge=4),
        attack(fighter("Auto-Pistol", traits={"Natural Aptitude/Small Arms": 3})),
    ],
)
def test_shown_odds_equal_enumeration(plan):
    hits = (chance for faces, chance in every_throw(plan.check.pool) if fired(plan, faces))
    assert plan.chance == sum(hits)


@pytest.mark.parametrize(
    ("trait", "flags", "expected"),
    [
        ({"Toughness": 3}, "", (3, 1)),
        ({"Toughness": 3}, "D", (0, 2)),
        ({"Glass Jaw": -3}, "", (5, 2)),
        ({"Glass Jaw": -3}, "D", (0, 6)),
    ],
)
def test_traits_scale_what_gets_through_armor(trait, flags, expected):
    assert amounts(hit(fighter("Flak Jacket", traits=trait), 4, 4, flags=flags)) == expected


def test_toughness_takes_a_quarter_off():
    assert hit(fighter(traits={"Toughness": 3}, BOD=8), 8).harm.damage == 6


def test_any_harm_stuns():
    assert hit(fighter(), 1).harm.after.states == hit(fighter(), 1, flags="D").harm.after.states == ("Stunned",)


def test_pain_resistance_holds_off_stun_until_damage_reaches_bod():
    stoic = fighter(traits={"Pain Resistance": 3})
    light, heavy = (hit(stoic, bd).harm.after for bd in (3, 4))
    assert (light.states, light.injury_modifier, heavy.states) == ((), -1, ("Stunned",))


@pytest.mark.parametrize(
    ("bd", "expected", "state"), [(7, (0, 7), "Stunned"), (8, (0, 8), "Unconscious"), (11, (3, 8), "Unconscious")]
)
def test_fatigue_knocks_out_at_capacity_and_then_wounds(bd, expected, state):
    impact = hit(fighter(), bd, flags="D")
    assert (amounts(impact), impact.harm.after.states, impact.harm.checks) == (expected, (state,), ())


@pytest.mark.parametrize(("rolled", "state"), {8: "Stunned", 7: "Unconscious"}.items())
def test_the_consciousness_check_counts_the_new_wound(rolled, state):
    assert hit(fighter(), 1, consciousness=rolled).harm.after.states == (state,)


@pytest.mark.parametrize(("when", "first"), {"every_hit": 1, "half": 4, "three_quarters": 6}.items())
def test_the_house_says_when_consciousness_is_checked(when, first):
    target = fighter(house={"consciousness_check": when})
    assert next(bd for bd in range(1, 8) if hit(target, bd, consciousness=2).harm.after.down) == first


@pytest.mark.parametrize(("bd", "rolled", "bleeds"), [(2, 2, False), (3, 6, True), (3, 7, False)])
def test_half_of_bod_in_one_hit_risks_bleeding(bd, rolled, bleeds):
    assert hit(fighter(BOD=5), bd, bleeding=rolled).harm.after.condition.bleeding is bleeds


@pytest.mark.parametrize(
    ("death", "states"),
    {
        "gm_decides": ["Stunned", "Dying", "Dying"],
        "at_capacity": ["Stunned", "Dead", "Dead"],
        "above_capacity": ["Stunned", "Dying", "Dead"],
    }.items(),
)
def test_the_house_says_when_the_dying_die(death, states):
    target = fighter(house={"death": death})
    assert [hit(target, bd).harm.after.states[0] for bd in (7, 8, 9)] == states
