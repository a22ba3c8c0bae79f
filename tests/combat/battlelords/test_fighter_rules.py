from dataclasses import replace
from datetime import date, timedelta
from uuid import uuid4

import pytest

from combat.battlelords.basics.rules.kinds import Hazard, Location, WeaponType
from combat.battlelords.fighters.rules import chances, power, rolls
from combat.battlelords.fighters.rules.fighter import Armor, Cover, Fighter, Matrix, Weapon
from combat.battlelords.fighters.rules.wearing import overlaps
from core.dice.expression import Expression
from core.dice.modifiers import Modifier
from core.errors import Invalid

PC3 = Weapon(uuid4(), "PC-3", WeaponType.PULSE, "Pulse Weapon", (60, 15, -20, *[None] * 5), Expression(2, 6), 96)
BOB = Fighter(uuid4(), "Mr. Bob", 20, skills={"pulse weapon": 3, "Defeat Security": 3}, weapons=(PC3,))
SPARK = Matrix(uuid4(), "Spark", bracket=1, cost=1, generation_time=2, range_m=50)


def piece(name, location, threshold, integrity=5, **more):
    pk = uuid4()
    return Armor(pk, name, {location: Cover(pk, name, threshold, integrity, 2, 5, 2)}, **more)


def test_jessica_picks_a_lock():
    assert chances.skill_check(BOB, "Defeat Security").needs == 80
    harder = rolls.plan(BOB, rolls.Test.SKILL, skill="Defeat Security", modifiers=[Modifier("Difficulty", -25)])
    assert harder.check.needs == 55
    assert chances.skill_check(BOB, "Cooking").needs == 50


def test_mr_bob_shoots_in_the_second_bracket():
    assert chances.attack(BOB, PC3, 2).needs == 27
    assert chances.attack(BOB, PC3, 3).needs == 0
    assert chances.attack(replace(BOB, attribute_bonus=50), PC3, 1).needs == 95
    with pytest.raises(Invalid, match="does not reach bracket 4"):
        rolls.plan(BOB, rolls.Test.ATTACK, weapon_id=PC3.id, bracket=4)


def test_a_typed_hand_attack_bonus_replaces_the_skill():
    boxer = replace(BOB, skills={"Hand-to-Hand": 2})
    assert chances.unarmed_attack(boxer).needs == 58
    assert chances.unarmed_attack(replace(boxer, hand_attack_bonus=0)).needs == 50


@pytest.mark.parametrize(("metres", "bracket"), [(0, 1), (5, 1), (6, 2), (150, 5), (151, 6), (2000, 8), (2001, None)])
def test_range_brackets(metres, bracket):
    assert chances.bracket_at(metres) == bracket


def test_only_a_sound_helmet_that_is_worn_adds_to_mental_survival():
    def mental(*armor):
        return chances.survival(replace(BOB, survival={Hazard.MENTAL: 30}, armor=armor), Hazard.MENTAL).needs

    shielded = {"survival": {Hazard.MENTAL: 15}}
    helmet = piece("Helmet", Location.HEAD, 7, **shielded)
    assert mental(helmet) == mental(helmet, helmet) == 45
    assert mental(replace(helmet, worn=False)) == 30
    assert mental(piece("Wreck", Location.HEAD, 7, integrity=0, **shielded)) == 30
    assert mental(piece("Vest", Location.CHEST, 7, **shielded)) == 30


def test_of_two_pieces_the_toughest_sound_one_counts_and_both_weigh():
    vest, plate = piece("Vest", Location.CHEST, 2, encumbrance=4), piece("Plate", Location.CHEST, 6, encumbrance=20)
    layered = replace(BOB, armor=(vest, plate))
    assert (layered.cover(Location.CHEST).name, layered.cover(Location.HEAD)) == ("Plate", None)
    assert "cover the chest" in next(overlaps(layered)).text
    assert replace(BOB, armor=(vest, piece("Plate", Location.CHEST, 6, 0))).cover(Location.CHEST).name == "Vest"
    packed = replace(BOB, armor=(vest, replace(plate, worn=False)))
    assert (packed.cover(Location.CHEST).name, packed.encumbrance.value, list(overlaps(packed))) == ("Vest", 24, [])


def test_power_points_and_reaching_above_ones_bracket():
    controller = replace(BOB, energy_bracket=1, iq_modifier=3)
    assert (BOB.power_points, controller.power_points) == (0, 4)
    assert power.cost(controller, SPARK, boost=2) == 3
    assert power.cost(controller, replace(SPARK, bracket=2), boost=1) == 4
    assert list(power.objections(controller, replace(SPARK, bracket=2), 1)) == []
    beyond = power.objections(controller, replace(SPARK, bracket=3), 2)
    assert [each.rule for each in beyond] == ["Matrices", "Power Points"]


def test_five_dates_hold_four_galactic_days():
    days = [date(3067, 3, 1) + timedelta(n) for n in range(5)]
    assert sorted(power.still_spent(3, day, day + timedelta(1)) for day in days) == [0, 0, 0, 0, 3]
    assert {power.still_spent(3, day, day) for day in days} == {3}
    assert {power.still_spent(3, day, day + timedelta(2)) for day in days} == {0}
