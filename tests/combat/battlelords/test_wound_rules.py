from dataclasses import replace
from datetime import date
from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st

from combat.battlelords.basics.rules.kinds import Location, WeaponType
from combat.battlelords.charts.rules.charts import Charts
from combat.battlelords.fighters.rules.chances import skill_check, unarmed_attack
from combat.battlelords.fighters.rules.fighter import Armor, Cover, Critical, Fighter
from combat.battlelords.wounds.rules.hits import Blow, Stopped, harm
from combat.battlelords.wounds.rules.injections import Injector, cure, prospect_of, within_30_hours
from core.dice.roller import Roller
from core.rulebook.house import HouseRules

BRAKK = Fighter(uuid4(), "Brakk", 20, system_shock=60, constitution=64)
DEAD = replace(BRAKK, damage=35, unconscious=True, dead=True)
RIBS = Critical(Location.CHEST, "Broken ribs", -15)


def armored(threshold=3, absorption=4, integrity=18):
    cover = Cover(uuid4(), "AKM", threshold, integrity, absorption, 18, 4)
    return replace(BRAKK, armor=(Armor(cover.armor_id, "AKM", {Location.CHEST: cover}),))


def hit(fighter, damage, *, location=Location.CHEST, struck=(), shock=1, house=None, **blow):
    roller = Roller({"system_shock": shock, "critical": 60, "location": 100})
    return harm(fighter, Blow(damage, location, **blow), Charts(house=HouseRules(house or {})), roller, struck)


def prospect(patient, injector, doses=1, paramedic=0, repeated=False, **house):
    return prospect_of(patient, injector, HouseRules(house), doses=doses, paramedic=paramedic, repeated=repeated)


def inject(patient, injector, doses=1, paramedic=0, **dice):
    return cure(patient, prospect(patient, injector, doses, paramedic), Roller(dice))


@pytest.mark.parametrize(
    ("damage", "real", "stopped"),
    [(2, 0, Stopped(2)), (3, 0, Stopped(3)), (4, 0, Stopped(3, 1, 3)), (10, 3, Stopped(3, 4, 3))],
)
def test_threshold_comes_off_first_and_only_what_passes_it_wears_the_armor(damage, real, stopped):
    done = hit(armored(), damage, integrity_loss=3)
    assert (done.real, done.stopped, done.critical) == (real, stopped, None)


def test_armor_works_for_the_hit_that_takes_its_last_integrity_and_then_stops_nothing():
    assert hit(armored(integrity=2), 10, weapon_type=WeaponType.PULSE).stopped == Stopped(3, 4, 2)
    assert hit(armored(integrity=0), 10).real == 10


def test_a_matrix_passes_armor_and_a_location_left_out_is_rolled():
    assert hit(armored(), 4, ignores_armor=True).real == 4
    done = hit(armored(), 4, location=None)
    assert (done.location, done.real) == (Location.RIGHT_LEG, 4)


@given(st.integers(0, 99), st.builds(armored, *[st.integers(0, 18)] * 3), st.booleans())
def test_every_point_is_accounted_for(damage, fighter, temporary):
    done = hit(fighter, damage, temporary=temporary)
    assert done.stopped.deflected + done.stopped.absorbed + done.real + done.temporary == damage


@pytest.mark.parametrize(("lost", "damage", "critical"), [(0, 5, None), (0, 6, RIBS), (8, 3, None), (8, 4, RIBS)])
def test_a_critical_is_more_than_a_quarter_of_current_body_points(lost, damage, critical):
    assert hit(replace(BRAKK, damage=lost), damage).critical == critical


def test_a_further_hit_on_a_critical_is_one_too_unless_the_armor_stops_it():
    assert hit(BRAKK, 1, struck=[Location.CHEST]).critical
    assert not hit(BRAKK, 1, struck=[Location.HEAD]).critical
    assert not hit(armored(), 7, struck=[Location.CHEST]).critical


def test_a_critical_calls_for_system_shock_from_the_conscious():
    assert not hit(BRAKK, 6, shock=60).knocked_out
    assert hit(BRAKK, 6, shock=61).knocked_out
    assert hit(BRAKK, 5).shock is None
    assert hit(replace(BRAKK, unconscious=True), 6).shock is None


def test_a_critical_hinders_until_it_is_treated():
    hurt = replace(BRAKK, criticals=(RIBS, replace(RIBS, treated=True)))
    assert skill_check(hurt, "Climbing").needs == unarmed_attack(hurt).needs == 35


@pytest.mark.parametrize(("damage", "real"), [(9, 0), (10, 1), (29, 2)])
def test_a_tenth_of_temporary_damage_is_real(damage, real):
    done = hit(BRAKK, damage, temporary=True)
    assert (done.real, done.temporary) == (real, damage - real)


def test_the_tenths_of_small_blows_add_up():
    fighter = BRAKK
    for damage in (4, 3, 4, 4, 2, 3):
        fighter = hit(fighter, damage, temporary=True).after
    assert (fighter.damage, fighter.temporary_damage) == (2, 18)


def test_temporary_damage_knocks_out_and_does_not_kill():
    assert not hit(replace(BRAKK, temporary_damage=17), 2, temporary=True).knocked_out
    assert hit(replace(BRAKK, temporary_damage=18), 2, temporary=True).knocked_out
    assert not hit(BRAKK, 60, temporary=True).killed


def test_death_comes_at_the_house_value():
    assert hit(BRAKK, 20).knocked_out
    assert not hit(BRAKK, 29).killed
    assert hit(BRAKK, 30).killed
    assert hit(BRAKK, 20, house={"battlelords_death_below_zero": 0}).killed
    assert not hit(DEAD, 10).critical


def test_healing_takes_real_damage_first_and_stops_at_the_maximum():
    patient = replace(BRAKK, damage=3, temporary_damage=2)
    assert inject(patient, Injector.BRI, healing=4).after == replace(BRAKK, temporary_damage=1)
    assert inject(patient, Injector.BRI, healing=8).healed == 5


def test_an_injection_warns_of_criticals_and_leaves_them():
    patient = replace(BRAKK, damage=6, criticals=(RIBS,))
    assert "worse" in prospect(patient, Injector.BRI).advice[0].text
    assert inject(patient, Injector.BRI).after.criticals == (RIBS,)


def test_only_a_repeated_bri_risks_addiction():
    assert prospect(BRAKK, Injector.BRI).addiction is None
    assert prospect(BRAKK, Injector.BRI, 3).addiction.needs == 10
    assert prospect(BRAKK, Injector.BRI, repeated=True, battlelords_bri_addiction=7).addiction.needs == 7


@pytest.mark.parametrize(("day", "counts"), [(1, False), (2, True), (3, True), (4, False)])
def test_thirty_hours_are_today_and_yesterday(day, counts):
    assert within_30_hours(date(3067, 3, day), date(3067, 3, 3)) is counts


def test_each_mbri_heals_3d6_and_adds_a_tenth_to_the_risk():
    assert str(prospect(BRAKK, Injector.MBRI, 2).healing) == "6d6"
    assert inject(BRAKK, Injector.MBRI, 2, addiction=20).after.addicted
    assert not inject(BRAKK, Injector.MBRI, 2, addiction=21).after.addicted


def test_revival_costs_a_tenth_of_constitution():
    back = inject(DEAD, Injector.MBRI, 2, paramedic=3, revival=16, healing=12, addiction=99)
    assert back.after == replace(BRAKK, damage=8, unconscious=True, constitution=58)
    assert inject(DEAD, Injector.MBRI, 2, paramedic=3, revival=17).after == DEAD


def test_a_bri_does_nothing_for_the_dead():
    assert inject(DEAD, Injector.BRI).after == DEAD
