from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from combat.battles.rules.harm import Picker
from combat.battles.rules.wreckage import picked_for
from combat.designs.rules.blueprint import Blueprint, Layout, Section
from combat.designs.rules.record import Location
from combat.gunnery.rules import locations
from combat.gunnery.rules.attack import Attack
from combat.gunnery.rules.clusters import Payload, landing, salvo
from combat.gunnery.rules.locations import Fate
from combat.gunnery.rules.throw import Band, Throw
from combat.machines.rules.condition import Condition, Loss
from core.dice.modifiers import Modifier, explained
from core.dice.roller import Roller
from tests.combat.designs.panther import PANTHER

MECH = Condition(PANTHER)
TANK = Condition(
    Blueprint("Tank", "", Layout.TRACKED, 50, 4, {Section.BODY: 60, Section.TURRET: 20, Section.TRACKS: 30})
)
SQUAD = Condition(Blueprint("Rifles", "", Layout.SQUAD, 3, 1, {Section.SQUAD: 28}))
D6 = range(1, 7)


def attack(tn=3, damage=10, band=Band.SHORT, target=MECH, **more):
    payload = damage if isinstance(damage, Payload) else Payload(damage)
    return Attack("Gun", explained(Modifier("Size", tn)), band, payload, target, **more)


def thrown(attack, white, blue, red, **dice):
    return attack.roll(Roller({"white": white, "blue": blue, "red": red, **dice}))


def test_an_ac_20_does_from_1_to_40():
    assert [thrown(attack(damage=20), white, 6, 6).damage for white in D6] == [1, 10, 20, 20, 30, 40]


def test_the_white_die_rounds_down_and_calls_for_critical_rolls():
    outcomes = [thrown(attack(damage=5), white, 6, 6) for white in D6]
    assert [each.damage for each in outcomes] == [1, 2, 5, 5, 7, 10]
    assert [len(each.criticals) for each in outcomes] == [0, 0, 0, 1, 1, 2]


def test_a_tie_hits():
    assert thrown(attack(tn=10), 3, 3, 4).impact
    assert thrown(attack(tn=11), 3, 3, 4).impact is None


def test_without_penetration_there_is_no_damage_critical_or_fate():
    stopped = thrown(attack(target=TANK), 6, 3, 1)
    assert (stopped.damage, stopped.criticals, stopped.impact.fate) == (0, (), None)
    assert not thrown(attack(target=SQUAD), 6, 1, 1).impact.penetrates


@pytest.mark.parametrize(
    ("table", "faces", "location"),
    [
        (locations.anywhere, (3, 5, 1), "head"),
        (locations.anywhere, (4, 3, 2), "right_arm"),
        (locations.anywhere, (4, 4, 3), "right_arm"),
        (locations.anywhere, (3, 3, 2), "left_arm"),
        (locations.anywhere, (4, 4, 2), "torso"),
        (locations.anywhere, (4, 3, 4), "right_leg"),
        (locations.anywhere, (4, 3, 5), "left_leg"),
        (locations.anywhere, (3, 3, 5), "torso"),
        (locations.anywhere, (3, 3, 6), "torso"),
        (locations.above_the_waist, (4, 3, 5), "left_arm"),
        (locations.above_the_waist, (4, 3, 4), "right_arm"),
        (locations.above_the_waist, (4, 4, 4), "torso"),
        (locations.legs, (3, 3, 1), "left_leg"),
        (locations.legs, (2, 4, 1), "right_leg"),
        (locations.from_above, (2, 4, 6), "head"),
        (locations.from_above, (2, 4, 1), "torso"),
    ],
)
def test_the_red_die_and_parity_find_the_location(table, faces, location):
    assert table(Throw(*faces)) == location


def test_the_rear_is_thinner_and_only_the_torso_has_one():
    behind = attack(from_rear=True)
    assert not thrown(attack(), 3, 2, 6).impact.penetrates
    assert (thrown(behind, 3, 2, 6).impact.location, thrown(behind, 3, 2, 6).damage) == ("rear", 10)
    assert thrown(behind, 3, 3, 2).impact.location == "left_arm"


def test_a_hit_on_a_lost_limb_must_get_through_the_torso():
    impact = thrown(attack(target=MECH.after(Loss.DAMAGE, "left_arm", 16)), 3, 2, 3).impact
    assert (impact.rolled, impact.location, impact.penetrates) == ("left_arm", "torso", False)


def test_the_red_die_against_a_vehicle():
    impacts = [thrown(attack(target=TANK), 3, 6, red).impact for red in D6]
    assert [each.location for each in impacts] == ["body", "turret", "tracks", "tracks", "body", "body"]
    assert [each.fate for each in impacts] == [Fate.DESTROYED, *[None] * 5]


def test_the_red_die_against_infantry():
    outcomes = [thrown(attack(target=SQUAD), 4, 6, red) for red in D6]
    assert [each.damage for each in outcomes] == [10, 20, 10, 10, 10, 10]
    assert [each.impact.fate for each in outcomes] == ["destroyed", "doubled", None, None, "shaken", "shaken"]
    assert not any(each.criticals for each in outcomes)
    assert thrown(attack(target=SQUAD, hurts_the_shaken=False), 4, 6, 5).damage == 0


def test_the_cluster_table_comes_before_the_white_die():
    assert thrown(attack(damage=salvo(1, 20, "table")), 5, 6, 6, cluster=9).damage == 24
    assert [str(salvo(1, 20, ruling)) for ruling in ("table", "average", "whole")] == ["6–20", "12", "20"]
    assert (landing(1, 2), landing(35, 7)) == (1, 18 + 3)


def enumerated(tn, damages, band, from_rear, share):
    """Shots at the Panther, counted from the text of the rules with none of the code under test."""
    through = {"short": (0, 2, 3, 4, 5, 5), "medium": (0, 1, 2, 3, 4, 5), "long": (0, 1, 1, 2, 3, 4)}[band]
    hits = penetrations = dealt = 0
    for white, blue, red in product(D6, repeat=3):
        if white + blue + red >= tn:
            hits += 1
            torso = red == 6 or white % 2 == blue % 2 == red % 2
            if through[blue - 1] >= (1 if red == 1 else 3 - from_rear if torso else 2):
                penetrations += 1
                amounts = [(1, d // 2, d, d, d * 3 // 2, d * 2)[white - 1] * share // 1 for d in damages]
                dealt += Fraction(sum(amounts), len(amounts))
    return Fraction(hits, 216), Fraction(penetrations, 216), Fraction(dealt, 216)


@pytest.mark.parametrize(("band", "from_rear"), list(product(Band, (False, True))))
def test_the_odds_equal_an_enumeration_of_every_throw(band, from_rear):
    srm_4 = [2 * (1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4)[a + b - 2] for a, b in product(D6, D6)]
    cases = [(Payload(5), [5], Fraction(1)), (Payload(2, 4, scatters=True), srm_4, Fraction(2, 3))]
    for tn, (payload, damages, share) in product(range(2, 20), cases):
        odds = attack(tn, payload, band, from_rear=from_rear, share=share).odds
        assert (odds.hit, odds.penetrate, odds.damage) == enumerated(tn, damages, band, from_rear, share)


@pytest.mark.parametrize("target", [TANK, SQUAD])
def test_the_odds_agree_with_what_the_throws_then_do(target):
    shot = attack(9, 7, Band.MEDIUM, target)
    outcomes = [thrown(shot, *faces) for faces in product(D6, repeat=3)]
    assert shot.odds.damage * 216 == sum(each.damage for each in outcomes)
    assert shot.odds.destroy * 216 == sum(bool(each.impact) and each.impact.fate == "destroyed" for each in outcomes)


@pytest.mark.parametrize(
    ("first", "again", "picks", "destroys"),
    [
        (3, 6, (), False),
        (4, 6, ("target",), False),
        (5, 6, ("firer",), False),
        (6, 2, ("firer",), False),
        (6, 3, ("firer", "firer"), False),
        (6, 4, ("firer", "firer"), False),
        (6, 5, (), True),
    ],
)
def test_the_critical_die(first, again, picks, destroys):
    [roll] = thrown(attack(), 4, 6, 6, critical=first, critical_again=again).criticals
    assert (roll.result.picks, roll.result.destroys) == (picks, destroys)


def test_a_pick_made_for_a_player_is_the_one_that_suits_them():
    def picked(target, location, picker):
        return picked_for(picker, target, location).name

    assert picked(MECH, Location.REAR, Picker.FIRER) == "SRM 4 ammunition"
    assert picked(MECH, Location.TORSO, Picker.TARGET) == "Heat sink"
    assert picked(MECH, Location.HEAD, Picker.FIRER) == "Cockpit"
    assert picked(MECH, Location.HEAD, Picker.TARGET) == "Life support"
    assert picked(MECH, Location.RIGHT_ARM, Picker.FIRER) == "PPC"
    assert picked(MECH.after(Loss.CRITICAL, "right_arm.ppc.1"), Location.RIGHT_ARM, Picker.FIRER) != "PPC"
    assert picked(MECH.after(Loss.CRITICAL, "torso.engine", 2), Location.TORSO, Picker.FIRER) == "Engine"
    assert picked(Condition(replace(PANTHER, fittings=())), Location.TORSO, Picker.FIRER) == "Gyro"
