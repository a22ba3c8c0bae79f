from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from itertools import product
from uuid import uuid4

import pytest

from characters.gear.rules.book import ITEMS
from characters.health.rules.anatomy import BodyPart
from combat.fighters.rules.stance import AIMING, Cover, Spot, Stance, Status
from combat.personal.rules.aftereffects import continuous_damage
from combat.personal.rules.attacks import Hindsight
from combat.ranged.rules import blasts
from combat.ranged.rules.shots import Shot, ShotSetup, Sight
from combat.ranged.rules.surroundings import ENGAGED, evident
from combat.ranged.rules.volleys import SnapShots, Suppression
from core.dice.checks import Result
from core.dice.modifiers import total
from core.dice.odds import outcomes
from core.dice.roller import Roll, Roller
from core.rulebook.house import HouseRules
from tests.combat.fighters import fighter, terms

RIFLE = "Rifle (Automatic)"
GRENADE, SHOTGUN, FLAMER = (ITEMS.find(name).weapon.damage for name in ("Grenade", "Pump Shotgun", "Flamer, Man-Pack"))


def person(*gear, at=None, **stance):
    return replace(fighter(*gear), id=uuid4(), stance=Stance(spot=at and Spot(*at), **stance))


def fire(attacker, kind=Shot, target=None, **setup):
    attacker = fighter(attacker) if isinstance(attacker, str) else attacker
    return kind(attacker, attacker.arms[0], target or fighter(), ShotSetup(**setup))


def with_rounds(armed, rounds):
    return replace(armed, arms=(replace(armed.arms[0], shots_left=rounds),))


def breaches(plan):
    return [advice.rule for advice in plan.advice if advice.kind == "breach"]


def bonus(plan, dice):
    return total(plan.blow(plan.check.roll(Roller({"attack": dice}), "attack")).bonus)


def test_range_and_cover_follow_the_fighters_unless_typed():
    shooter, target = person("Auto-Pistol", at=(0, 0)), person(at=(12, 16), cover=Cover.HEAVY)
    assert terms(fire(shooter, target=target).check) == {"Medium range": -2, "Heavy cover": -3}
    assert terms(fire(shooter, target=target, range_m=Decimal(0), cover=Cover.NONE).check) == {"Point-blank range": 1}


@pytest.mark.parametrize(("shots", "recoil", "added"), [(1, 0, 1), (2, -1, 1), (3, -1, 2), (15, -1, 3)])
def test_a_burst_recoils_and_adds_its_margin_up_to_one_less_than_its_shots(shots, recoil, added):
    plan = fire(RIFLE, shots=shots)
    assert (plan.check.modifier, bonus(plan, 11), plan.rounds, breaches(plan)) == (recoil, added, shots, [])


@pytest.mark.parametrize(
    ("plan", "rule"),
    [
        (fire(RIFLE, shots=16), "Burst fire"),
        (fire("Revolver", shots=2), "Burst fire"),
        (fire(with_rounds(fighter(RIFLE), 4), shots=5), "Ammunition"),
        (fire(RIFLE, sight=Sight.INDIRECT), "Indirect fire"),
        (fire(RIFLE, sight=Sight.BLIND, aimed_at=BodyPart.HEAD), "Aimed shot"),
        (fire("Revolver", SnapShots, shots=4), "Snap shots"),
        (fire("Revolver", SnapShots, aim=1), "Snap shots"),
        (fire("Revolver", SnapShots, aimed_at=BodyPart.ARM), "Snap shots"),
        (fire("Revolver", SnapShots, situations=[ENGAGED]), "Snap shots"),
        (fire(fighter("Revolver", house={"snap_shots": False}), SnapShots), "Snap shots"),
        *((fire(name, SnapShots), "Snap shots") for name in ("Rifle (Bolt-Action)", "LAW", "Longbow", "Grenade")),
        (fire("Revolver", Suppression), "Suppression fire"),
        (replace(fire(with_rounds(fighter(RIFLE), 1), Suppression), others=(fire(RIFLE),)), "Suppression fire"),
    ],
)
def test_what_the_rules_bar_is_a_breach(plan, rule):
    assert breaches(plan) == [rule]


@pytest.mark.parametrize(("sight", "modifier"), {Sight.INDIRECT: -2, Sight.BLIND: -4}.items())
def test_firing_without_a_line_of_sight(sight, modifier):
    plan = fire("Mortar, Light", sight=sight)
    assert (plan.check.modifier - fire("Mortar, Light").check.modifier, breaches(plan)) == (modifier, [])


@pytest.mark.parametrize(
    ("weapon", "reflexes", "left", "shots"),
    [
        ("Revolver", 6, 6, 3),
        ("Revolver", 2, 6, 2),
        (RIFLE, 6, 30, 6),
        (RIFLE, 6, 4, 4),
        ("Semi-Auto (TK Enforcer)", 6, 9, 4),
    ],
)
def test_snap_shots_are_the_least_of_reflexes_burst_and_rounds(weapon, reflexes, left, shots):
    plan = fire(with_rounds(fighter(weapon, RFL=reflexes), left), SnapShots)
    assert (plan.rounds, terms(plan.check)["Snap shot"], breaches(plan)) == (shots, -3, [])
    assert "Recoil" not in terms(plan.check)


def test_edge_helps_only_the_first_snap_shot():
    plan = fire("Revolver", SnapShots, edge=1, hindsight=Hindsight(points=1))
    assert [check.modifier for check in plan.checks] == [0, -3, -3]


@pytest.mark.parametrize(("bursts", "rounds"), {1: 15, 2: 30, 3: 30}.items())
def test_suppression_spends_bursts_and_hits_like_a_single_shot(bursts, rounds):
    plan = fire(fighter(RIFLE, house={"suppression_bursts": bursts}), Suppression)
    assert (plan.rounds, terms(plan.check), bonus(plan, 11)) == (rounds, {"Suppression fire": -1}, 0)


@pytest.mark.parametrize(
    "plan",
    [
        fire(RIFLE, shots=10),
        fire("Revolver", SnapShots, shots=2),
        fire("Auto-Pistol", SnapShots, shots=2, edge=1),
        fire(fighter("Auto-Pistol", traits={"Gremlins": -3}), SnapShots, shots=2),
        replace(fire(RIFLE, Suppression), others=(fire(RIFLE, Suppression, cover=Cover.FULL),)),
    ],
)
def test_the_chance_of_a_hit_equals_enumeration(plan):
    chance = Fraction()
    for throws in product(*(outcomes(check.pool) for check in plan.checks)):
        weight, hit, stopped = Fraction(1), False, False
        for check, throw in zip(plan.checks, throws, strict=True):
            rolled = Result(check, Roll("attack", (), throw.natural, throw.total, by_server=True))
            weight, hit = weight * throw.chance, hit or (rolled.success and not stopped)
            stopped |= isinstance(plan, SnapShots) and plan.jams(rolled)
        chance += weight * hit
    assert plan.chance == chance


def test_careful_aim_counts_only_on_its_target():
    target = person()
    aim = (Status("Careful Aim +2", AIMING, 2, target.id),)
    still = person(RIFLE, statuses=aim)
    assert [fire(still, target=target).aim, fire(still, target=target, aim=0).aim] == [2, 0]
    assert fire(still, target=person()).aim == fire(still, SnapShots, target).aim == 0


def situations(attacker, target, friends=(), foes=()):
    return [each.key for each in evident(attacker, target, friends, (target, *foes))]


@pytest.mark.parametrize(("at", "found"), {(11, 1): ["friend-in-melee"], (12, 0): []}.items())
def test_a_friend_beside_the_target_is_in_melee_with_it(at, found):
    assert situations(person(at=(0, 0)), person(at=(10, 0)), [person(at=at)]) == found


def test_a_foe_who_stands_beside_the_shooter_engages_them():
    shooter, far, near = person(at=(0, 0)), person(at=(10, 0)), person(at=(0, 1))
    fallen = replace(near, body=fighter(condition={"unconscious": True}).body)
    assert [situations(shooter, far, foes=[foe]) for foe in (near, fallen)] == [["engaged"], []]


@pytest.mark.parametrize("key", ["holding", "held"])
def test_a_grapple_settles_both_without_positions(key):
    friend = person()
    grappler = person(statuses=(Status("Grapple", key, other_id=friend.id),))
    assert (situations(person(), grappler, [friend]), situations(grappler, person())) == (
        ["friend-in-melee"],
        ["engaged"],
    )


@pytest.mark.parametrize(
    ("metres", "damage"), {"0.9": "4X/12A", "1": "3X/11A", "5.7": "0X/7A", "11.9": "0X/1A"}.items()
)
def test_a_blast_weakens_by_the_whole_metre(metres, damage):
    assert str(blasts.weakened(GRENADE, Decimal(metres)).damage) == damage


def test_a_blast_reaches_as_far_as_it_hurts_and_splash_as_far_as_the_house_says():
    wide = HouseRules({"splash_reach": 3})
    assert [blasts.reach(*each) for each in ((GRENADE, wide), (SHOTGUN, HouseRules()), (SHOTGUN, wide))] == [11, 1, 3]


def test_a_miss_scatters_in_one_of_six_directions():
    spots = [blasts.scattered(Spot(0, 0), 4, face) for face in range(1, 7)]
    assert [(spot.x, spot.y) for spot in spots] == [(0, -4), (3, -2), (3, 2), (0, 4), (-3, 2), (-3, -2)]


def test_continuous_damage_is_half_the_base_and_does_not_stack():
    burning = continuous_damage(FLAMER, person())
    assert (burning.name, burning.damage) == ("Burning", 3)
    assert continuous_damage(FLAMER, person(statuses=(burning,))) is None
    assert continuous_damage(GRENADE, person()) is None
