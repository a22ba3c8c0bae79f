"""What injuries, statuses and traits do to the rolls of a fight."""

import pytest

from characters.health.rules.anatomy import Side
from characters.health.rules.blows import knockdown_check
from combat.conduct.rules import first_aid
from combat.fighters.rules.stance import Stance, Status
from combat.melee.rules.arms import ON_A_MOUNT
from combat.melee.rules.maneuvers import DUAL_WEAPONS, MANEUVERS
from combat.movement.rules.moves import Course, Leap, Move
from combat.ranged.rules.shots import ShotSetup
from combat.ranged.rules.volleys import Suppression
from tests.combat.fighters import attack, fighter, terms

BOTH_ARMS = [("fractured-shoulder", Side.RIGHT), ("fractured-forearm", Side.LEFT)]
RIGHT, LEFT, OFF_HAND = {"Fractured right shoulder": -4}, {"Fractured left forearm": -2}, {"Off hand": -1}


@pytest.mark.parametrize(
    ("weapon", "situations", "traits", "expected"),
    [
        ("Auto-Pistol", [], {}, RIGHT),
        ("Auto-Pistol", ["off-hand"], {}, LEFT | OFF_HAND),
        ("Auto-Pistol", ["off-hand"], {"Ambidextrous": 2}, LEFT),
        ("Rifle (Automatic)", ["off-hand"], {}, RIGHT | LEFT | OFF_HAND),
    ],
)
def test_the_off_hand_feels_the_other_arm(weapon, situations, traits, expected):
    hurt = fighter(weapon, injuries=BOTH_ARMS, traits=traits)
    assert terms(attack(hurt, situations=situations).check) == expected


def test_each_of_two_weapons_feels_its_own_arm():
    hurt = fighter("Sword", "Wakizashi", injuries=BOTH_ARMS)
    strikes = attack(hurt, maneuvers=[DUAL_WEAPONS], second_arm=hurt.arms[1]).strikes
    assert [[label for label in terms(each.check) if "Fractured" in label] for each in strikes] == [[*RIGHT], [*LEFT]]


@pytest.mark.parametrize(
    ("skill", "expected"),
    [("Animal Handling/Riding", {"Fractured left knee": -3}), ("Driving/Ground Vehicles", LEFT)],
)
def test_keeping_ones_seat_feels_the_limbs_that_the_skill_uses(skill, expected):
    injuries = [("fractured-knee", Side.LEFT), ("fractured-forearm", Side.LEFT)]
    stance = Stance(statuses=(ON_A_MOUNT, Status("Smoke", modifier=-1)))
    rider = fighter(skills={skill: 0}, injuries=injuries, stance=stance)
    assert terms(knockdown_check(rider.exposed)) == expected | {"Smoke": -1}


def test_ones_own_injury_hinders_first_aid_where_limb_penalties_replace_it():
    medic = fighter(skills={"MedTech": 0}, condition={"damage": 4}, house={"hit_locations": "core"})
    assert terms(first_aid(medic, medic)) == {"Patient's injury": -2}


def test_a_broken_ankle_rules_out_leaps_and_jump_kicks():
    lame = fighter(skills={"Martial Arts": 4}, injuries=[("fractured-ankle", Side.LEFT)])
    assert ["jump" in each.text for each in Move(lame, Course(metres=1, leap=Leap.ACROSS)).advice] == [True]
    assert ["jump" in each.text for each in attack(lame, maneuvers=[MANEUVERS["jump-kick"]]).advice] == [True]


def test_patience_goes_by_the_action_and_not_by_its_skill():
    calm = fighter("Submachine Gun", "Grenade", skills={"MedTech": 0}, traits={"Patient": 1})
    gun, grenade = calm.arms[:2]
    checks = (gun.check, grenade.check, Suppression(calm, gun, fighter(), ShotSetup()).check, first_aid(calm, calm))
    assert [terms(each).get("Patient", 0) for each in checks] == [0, 0, 1, 1]
