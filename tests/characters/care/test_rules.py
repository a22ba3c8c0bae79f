from dataclasses import replace

import pytest

from characters.care.rules import remedies
from characters.care.rules.recovery import recover
from characters.care.rules.treatments import MEDTECH, case_for, outside_check
from characters.gear.rules.book import ITEMS
from characters.health.rules.injuries import Treatment
from characters.health.rules.wounds import consciousness_check
from core.dice.roller import Roller
from tests.characters.support import injury, profile, sheet_for


def patient(*injuries, xp=None, house=None, **condition):
    person = profile({"BOD": 500} | (xp or {}), **house or {})
    return sheet_for(person, injuries=injuries, **condition).health


def rested(health, days, under_care=False, **dice):
    return recover(health, days, Roller(dice), under_care=under_care)


def names(health):
    return [each.name for each in health.injuries]


@pytest.mark.parametrize(
    ("level", "xp", "days", "under_care", "healed"),
    [
        (1, {}, 6, False, 0),
        (1, {}, 15, False, 2),
        (1, {}, 7, True, 7),
        (2, {}, 8, False, 5),
        (2, {"BOD": 800}, 7, True, 8),
        (3, {}, 1, True, 5),
        (3, {"Fit": 200, "Toughness": 300}, 1, False, 7),
    ],
)
def test_healing_rates(level, xp, days, under_care, healed):
    health = patient(xp=xp, house={"hero_unassisted_healing": level}, damage=9)
    assert rested(health, days, under_care).healed == healed


def test_days_in_two_steps_come_to_the_same_as_in_one():
    health = patient(injury("Sprained knee", 9), injury("Fractured hand", 5), damage=4, fatigue=3)
    assert rested(rested(health, 3).after, 4).after == rested(health, 7).after


@pytest.mark.parametrize(
    ("days", "house", "permanent"), [(3, {}, False), (4, {}, True), (40, {"surgery_deadline": False}, False)]
)
def test_a_wound_without_surgery_becomes_permanent(days, house, permanent):
    (wound,) = rested(patient(injury("Fractured hand", 3), house=house, damage=3), days, True).after.injuries
    assert wound.permanent == permanent


def test_a_mended_wound_leaves_its_fatigue_effect_for_a_time():
    health = patient(injury("Fractured wrist", 3, treated=True), damage=3)
    assert [names(rested(health, days, True).after) for days in (2, 3, 5)] == [
        ["Fractured right wrist"],
        ["Sprained right wrist"],
        ["Sprained right wrist"],
    ]
    assert rested(health, 50 * 365, True).events == (
        "Day 3: recovers from fractured right wrist.",
        "Day 3: now suffers from sprained right wrist.",
        "Day 6: recovers from sprained right wrist.",
    )


def test_broken_ribs_open_each_day_with_fatigue():
    after = rested(patient(injury("Fractured ribs", 3), damage=3, fatigue=8, unconscious=True), 1).after
    assert (after.condition.fatigue, after.states) == (3, ())


def test_a_joint_does_not_heal_until_it_is_reset():
    assert [names(rested(patient(injury("Dislocated hip", 1, treated=on)), 7).after) for on in (False, True)] == [
        ["Dislocated right hip"],
        [],
    ]


def test_untreated_wounds_are_checked_daily_until_they_fester():
    health = patient(house={"infection": True}, damage=2)
    recovery = rested(health, 4, infection=9, infection_2=8)
    assert [each.margin for each in recovery.checks] == [0, -1]
    assert (recovery.events, recovery.after.penalties[-1].label) == (
        ("Day 2: now suffers from infection.",),
        "Infection",
    )
    spared = (rested(health, 4, True), rested(health.now(dressed=True), 4), rested(patient(damage=2), 4))
    assert [each.checks for each in spared] == [(), (), ()]


@pytest.mark.parametrize(
    ("health", "alone", "under_care"),
    [
        (patient(damage=3, bleeding=True), 0, 3),
        (patient(damage=10), 0, 7),
        (patient(injury("Internal bleeding in the heart"), damage=3), 0, 0),
        (patient(damage=3, dead=True), 0, 0),
    ],
)
def test_who_cannot_rest(health, alone, under_care):
    assert [rested(health, 7, care).healed for care in (False, True)] == [alone, under_care]


@pytest.mark.parametrize(("level", "damage"), [(1, 9), (2, 6), (3, 3)])
def test_surgery_heals_by_hero_level(level, damage):
    case = case_for(patient(house={"hero_assisted_healing": level}, damage=9), Treatment.SURGERY, None)
    assert (case.after(3).condition.damage, case.after(-1).condition.damage) == (damage, 9)


def test_late_surgery_cures_nothing():
    case = case_for(patient(injury("Blinded eye", permanent=True)), Treatment.SURGERY, None)
    assert (names(rested(case.after(5), 9).after), len(list(case.advice))) == (["Blinded right eye"], 1)


@pytest.mark.parametrize(("on_self", "modifier"), [(False, -1), (True, -3)])
def test_resetting_a_joint(on_self, modifier):
    case = case_for(patient(injury("Dislocated shoulder")), Treatment.RESET, None)
    assert case.check(outside_check(MEDTECH, 0), on_self=on_self).modifier == modifier


def dose(health, name):
    return remedies.dosed(health, remedies.remedy_for(ITEMS.find(name), health))


@pytest.mark.parametrize(("level", "fatigue", "bonus"), [(1, 6, 1), (2, 4, 2), (3, 0, 3)])
def test_medipacks_and_stimpatches_by_level(level, fatigue, bonus):
    health = patient(house={"hero_medipack": level, "hero_stimpatch": level}, damage=6, fatigue=8, stunned=True)
    eased, woken = dose(health, "Medipack"), dose(health, "Stimpatch")
    assert (eased.condition.fatigue, eased.states, eased.injury_modifier) == (fatigue, (), -1)
    assert dose(eased, "Medipack").injury_modifier == -1
    assert (woken.condition.fatigue, woken.states) == (fatigue, ("Stunned",))
    assert consciousness_check(woken).modifier - consciousness_check(replace(woken, injuries=())).modifier == bonus


@pytest.mark.parametrize(("level", "allowed"), [(1, 0), (2, 1), (3, 5)])
def test_wound_patches_have_a_daily_limit(level, allowed):
    health = patient(house={"hero_wound_patch": level}, damage=5)
    remedy = remedies.remedy_for(ITEMS["wound-patch-level-2"], health)
    once = remedies.dosed(health, remedy).condition
    assert (once.damage, once.fatigue, once.stunned) == (3, 4, True)
    for _ in range(allowed):
        assert not list(remedies.objections(health, remedy))
        health = remedies.dosed(health, remedy).now(fatigue=0)
    assert list(remedies.objections(health, remedy))


@pytest.mark.parametrize(("phenotype", "strength"), [("normal-human", 9), ("elemental", 7)])
def test_the_trueborn_resist_addiction(phenotype, strength):
    advice = remedies.addiction(remedies.BY_ITEM["wound-patch-level-3"], profile(phenotype=phenotype))
    assert f"Drug Strength {strength}" in advice.text
