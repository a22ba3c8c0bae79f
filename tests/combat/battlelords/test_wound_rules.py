from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from combat.battlelords.wounds.rules.hits import Layer, Stopped, Vitals, harm, system_shock, through_armor
from combat.battlelords.wounds.rules.injections import Injector, Patient, cure, prospect_of, within_30_hours
from core.dice.roller import Roller
from core.rulebook.house import HouseRules

AKM_CHEST = Layer(threshold=3, absorption=4, integrity=18)
DEAD = Vitals(20, damage=35, unconscious=True, dead=True)


def hurt(before, damage, *, temporary=False, again=False, shock=1, **house):
    roller = Roller({"system_shock": shock})
    return harm(
        before, damage, temporary=temporary, again=again, shock=system_shock(60), roller=roller, house=HouseRules(house)
    )


def prospect(patient, injector, doses=1, paramedic=0, **house):
    return prospect_of(patient, injector, doses, paramedic, HouseRules(house))


def inject(patient, injector, doses=1, paramedic=0, **dice):
    return cure(patient, prospect(patient, injector, doses, paramedic), Roller(dice))


@pytest.mark.parametrize(
    ("damage", "through", "stopped"),
    [(2, 0, Stopped(2)), (3, 0, Stopped(3)), (4, 0, Stopped(3, 1, 3)), (10, 3, Stopped(3, 4, 3))],
)
def test_threshold_comes_off_first_and_only_what_passes_it_wears_the_armor(damage, through, stopped):
    assert through_armor(damage, [AKM_CHEST], 3) == (through, [stopped])


def test_armor_works_for_the_hit_that_takes_its_last_integrity_and_then_stops_nothing():
    assert through_armor(10, [Layer(3, 4, 2)], 3) == (3, [Stopped(3, 4, 2)])
    assert through_armor(10, [Layer(3, 4, 0)], 3) == (10, [Stopped()])


@given(st.integers(0, 99), st.lists(st.builds(Layer, *[st.integers(0, 20)] * 3), max_size=3), st.integers(0, 30))
def test_every_point_is_accounted_for(damage, layers, loss):
    through, taken = through_armor(damage, layers, loss)
    assert 0 <= through == damage - sum(each.deflected + each.absorbed for each in taken)


@pytest.mark.parametrize(
    ("before", "damage", "critical"),
    [(Vitals(20), 5, False), (Vitals(20), 6, True), (Vitals(20, 8), 3, False), (Vitals(20, 4, 4), 4, True)],
)
def test_a_critical_is_more_than_a_quarter_of_current_body_points(before, damage, critical):
    assert hurt(before, damage).critical is critical


def test_a_further_hit_on_a_critical_is_one_too_unless_the_armor_stops_it():
    assert hurt(Vitals(20), 1, again=True).critical
    assert not hurt(Vitals(20), 0, again=True).critical


def test_a_critical_calls_for_system_shock_from_the_conscious():
    assert not hurt(Vitals(20), 6, shock=60).after.unconscious
    assert hurt(Vitals(20), 6, shock=61).after.unconscious
    assert hurt(Vitals(20), 5).shock is None
    assert hurt(Vitals(20, unconscious=True), 6).shock is None


@pytest.mark.parametrize(("damage", "real"), [(9, 0), (10, 1), (29, 2)])
def test_a_tenth_of_temporary_damage_is_real(damage, real):
    assert hurt(Vitals(200), damage, temporary=True).after == Vitals(200, real, damage - real)


def test_temporary_damage_knocks_out_and_does_not_kill():
    after = hurt(Vitals(20), 60, temporary=True).after
    assert (after.unconscious, after.dead) == (True, False)


def test_death_comes_at_the_house_value():
    assert hurt(Vitals(20), 20).after.unconscious
    assert not hurt(Vitals(20), 29).after.dead
    assert hurt(Vitals(20), 30).after.dead
    assert hurt(Vitals(20), 20, battlelords_death_below_zero=0).after.dead
    assert not hurt(DEAD, 10).critical


def test_healing_takes_real_damage_first_and_stops_at_the_maximum():
    patient = Patient(Vitals(20, 3, 2), 50)
    assert inject(patient, Injector.BRI, healing=4).after.vitals == Vitals(20, 0, 1)
    assert inject(patient, Injector.BRI, healing=8).healed == 5


def test_only_a_repeated_bri_risks_addiction():
    fresh, dosed = Patient(Vitals(20), 50), Patient(Vitals(20), 50, recently_injected=True)
    assert prospect(fresh, Injector.BRI).addiction is None
    assert prospect(fresh, Injector.BRI, 3).addiction.needs == 10
    assert prospect(dosed, Injector.BRI, battlelords_bri_addiction=7).addiction.needs == 7


@pytest.mark.parametrize(("day", "counts"), [(1, False), (2, True), (3, True), (4, False)])
def test_thirty_hours_are_today_and_yesterday(day, counts):
    assert within_30_hours(date(3067, 3, day), date(3067, 3, 3)) is counts


def test_each_mbri_heals_3d6_and_adds_a_tenth_to_the_risk():
    patient = Patient(Vitals(50, 40), 50)
    assert str(prospect(patient, Injector.MBRI, 2).healing) == "6d6"
    assert inject(patient, Injector.MBRI, 2, addiction=20).after.addicted
    assert not inject(patient, Injector.MBRI, 2, addiction=21).after.addicted


def test_revival_costs_a_tenth_of_constitution():
    dead = Patient(DEAD, 64)
    back = inject(dead, Injector.MBRI, 2, paramedic=3, revival=16, healing=12, addiction=99)
    assert (back.after.vitals, back.after.constitution, back.healed) == (Vitals(20, 8, unconscious=True), 58, 12)
    assert inject(dead, Injector.MBRI, 2, paramedic=3, revival=17).after == dead


def test_a_bri_does_nothing_for_the_dead():
    assert inject(Patient(DEAD, 50), Injector.BRI).after == Patient(DEAD, 50)
