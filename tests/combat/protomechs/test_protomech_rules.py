from dataclasses import replace

import pytest

from characters.gear.rules.book import Damage, DamageType
from characters.health.rules.blows import Blow, land
from characters.protomechs.rules import frames
from characters.protomechs.rules.frames import Chassis, Frame, Gun
from characters.sheet.rules import Gait
from combat.fighters.rules.cockpits import Cockpit
from combat.fighters.rules.stance import Cover, Spot, Stance
from combat.movement.rules.moves import Course, Move
from combat.personal.rules.aftereffects import fall_of
from combat.personal.rules.attacks import Setup
from combat.personal.rules.budget import Cost
from combat.protomechs.rules import footprint, piloting
from combat.protomechs.rules.blows import Limb, Sweep, Trample, arm_of, dodge_of, trampling_arm
from core.dice.checks import Check
from core.dice.modifiers import Explained
from core.dice.roller import Roller
from core.errors import Invalid
from core.rulebook.house import HouseRules
from tests.combat.fighters import fighter, shot, terms

HOUSE = HouseRules()
ROC = Frame("Roc", tons=7, walk_mp=5, armor=40)
HERE = Spot(0, 0)


def pilot(*statuses, **figures):
    checks = (Check(name, 8) for name in ("Gunnery", "Piloting", "Martial Arts", "Melee Weapons", "Climbing"))
    cockpit = Cockpit(replace(ROC, **figures), *checks, Explained(()), 6)
    person = fighter("Auto-Pistol", stance=Stance(statuses=(piloting.IN_THE_MACHINE, *statuses)))
    return piloting.embodied(replace(person, cockpit=cockpit))


def test_each_mp_is_15_metres_and_it_cannot_swim():
    assert pilot().movement == {Gait.WALK: 75, Gait.RUN: 120, Gait.SPRINT: 150, Gait.EVADE: 120}
    assert [each.text for each in Move(pilot(), Course(gait=Gait.SWIM, metres=1)).advice] == ["Fighter cannot swim."]


def test_a_sprint_is_complex_and_tires_nobody():
    sprint = Move(pilot(), Course(gait=Gait.SPRINT))

    assert (sprint.metres, sprint.cost, sprint.tires) == (150, Cost.COMPLEX, False)


def test_a_booster_counts_only_while_it_is_on():
    assert pilot(myomer_booster=True).movement[Gait.SPRINT] == 150
    assert pilot(piloting.BOOSTING, myomer_booster=True).movement[Gait.SPRINT] == 13 * 15


def test_jets_jump_and_a_glider_flies():
    assert pilot(jump_mp=5).movement[Gait.JUMP] == 75
    assert not list(Move(pilot(chassis=Chassis.GLIDER, glide_mp=6), Course(gait=Gait.FLY, metres=90)).advice)


@pytest.mark.parametrize(("walk", "level", "mp"), [(5, 0, 1), (6, 0, 2), (6, 3, 5), (4, None, 1), (3, None, 0)])
def test_it_climbs_by_its_walk_and_its_pilots_skill(walk, level, mp):
    assert replace(ROC, walk_mp=walk).climb_m(level, HOUSE).value == 15 * mp


def test_a_house_may_count_the_climb_in_metres():
    assert ROC.climb_m(3, HouseRules({"protomech_climbs_in_metres": True})).value == 19 + 3


@pytest.mark.parametrize(("tons", "metres", "points"), [(7, 6, 1), (7, 30, 4), (10, 6, 1), (15, 60, 15), (2, 1, 1)])
def test_a_fall_costs_a_tenth_of_its_tons_for_every_6_metres(tons, metres, points):
    faller = pilot(tons=tons)
    impact = land(fall_of(faller, metres), faller.exposed, Roller())

    assert (impact.dent.points, impact.harm.damage) == (points, 0)


def test_it_leaps_three_times_as_far_with_acrobatics_tripled_too():
    assert [frames.leap_m(level, HOUSE) for level in (0, 4)] == [6, 9]


def test_each_hand_lifts_a_twentieth_of_its_mass_and_a_load_bars_weapons():
    assert [replace(ROC, hands=hands).lifts_kg for hands in (0, 1, 2)] == [0, 350, 700]
    assert [bool(list(piloting.overloading(pilot(), kg))) for kg in (700, 701)] == [False, True]
    assert [each.rule for each in piloting.hands_full(pilot(piloting.load(5)))] == ["Lifting"]


@pytest.mark.parametrize(
    ("figures", "limb", "edp", "damage", "skill", "modifier", "reach"),
    [
        ({"tons": 5}, Limb.HAND, False, "6B/7", "Martial Arts", 0, 3),
        ({"tons": 6}, Limb.FOOT, False, "6B/14", "Martial Arts", -1, 3),
        ({"tons": 10}, Limb.HAND, True, "8E/37", "Martial Arts", 2, 3),
        ({"tons": 9}, Limb.WEAPON, False, "11B/22", "Melee Weapons", 4, 6),
        ({"tons": 15, "hands": 0}, Limb.WEAPON, False, "11B/25", "Melee Weapons", 4, 6),
    ],
)
def test_chassis_limb_and_features_add_up(figures, limb, edp, damage, skill, modifier, reach):
    arm = arm_of(pilot(melee_weapon=True, edp_armor=True, **figures).piloted, limb, edp=edp)

    assert (str(arm.damage), arm.check.label, arm.check.modifier, arm.ranges) == (damage, skill, modifier, (reach,))


@pytest.mark.parametrize(("limb", "edp"), [(Limb.WEAPON, False), (Limb.HAND, False), (Limb.FOOT, True)])
def test_it_cannot_strike_with_what_it_lacks(limb, edp):
    with pytest.raises(Invalid, match="has no"):
        arm_of(pilot(hands=0).piloted, limb, edp=edp)


def test_infantry_dodge_at_plus_3_while_they_can():
    assert terms(dodge_of(fighter()))["A ProtoMech's size"] == 3
    assert dodge_of(fighter(stance=Stance(incidental_spent=5))) is None
    assert dodge_of(fighter(condition={"unconscious": True})) is None


def test_a_sweep_has_one_margin_and_a_tie_is_a_dodge():
    attacker, runner = pilot(), fighter(stance=Stance(gait=Gait.RUN, moved_m=20))
    sweep = Sweep(attacker, arm_of(attacker.piloted, Limb.HAND), runner, Setup())
    attack, tie, worse = (Check("", 8).roll(Roller({"roll": total}), "roll") for total in (10, 10, 5))

    assert terms(sweep.check) == {"Chassis of 6 to 9 tons": 1, "Hand": -1}
    assert sweep.blow(attack, tie) is None
    assert [each.value for each in sweep.blow(attack, worse).bonus] == [2]


def test_a_charge_is_piloting_with_the_damage_of_a_kick():
    attacker, runner = pilot(), fighter(stance=Stance(gait=Gait.RUN, moved_m=20, cover=Cover.LIGHT))
    charge = Trample(attacker, trampling_arm(attacker.piloted), runner, Setup())

    assert (charge.check.label, str(charge.arm.damage)) == ("Piloting", "6B/14")
    assert terms(charge.check) == {"Light cover": -1, "Target has already moved": -4, "Target moved 20 m": -1}


@pytest.mark.parametrize(
    ("x", "y", "reached"), [(5, 0, True), (6, 0, False), (5, 2, True), (4, 4, True), (5, 4, False)]
)
def test_reach_is_measured_from_the_footprint(x, y, reached):
    assert footprint.in_reach(HERE, Spot(x, y), 3) is reached


def test_its_front_is_half_of_the_field():
    assert [footprint.in_front(HERE, Spot(4, 0), Spot(x, 3)) for x in (1, 0, -1)] == [True, True, False]


def test_a_charge_sweeps_a_lane_of_4_metres():
    met = [footprint.met_after(HERE, Spot(20, 0), Spot(*at)) for at in ((10, 2), (10, 3), (-1, 0), (30, -1))]

    assert met == [8, None, None, 28]


def test_it_fires_its_own_weapons_at_30_metres_a_hex():
    laser = Gun("Laser", frames.converted(5, DamageType.ENERGY, HOUSE), (2, 4, 6))

    assert [(arm.name, str(arm.damage), arm.ranges) for arm in pilot(guns=(laser,)).arms] == [
        ("Laser", "10E/30", (60, 120, 180))
    ]


def test_it_is_easy_to_hit_and_hard_to_hurt():
    target = pilot()
    impacts = [land(Blow(Damage.printed(code)), target.exposed, Roller()) for code in ("3B/4", "10X/30")]

    assert terms(shot(target).check)["Target's size"] == 3
    assert [(each.dent.points, each.harm.damage) for each in impacts] == [(0, 0), (3, 0)]
