from dataclasses import replace
from datetime import date, timedelta
from uuid import uuid4

import pytest

from campaigns.downtime.rules import healing
from campaigns.downtime.rules.duties import RESTING, Duty, Halt, duties
from campaigns.downtime.rules.people import Activity, Person, Task
from characters.advancement.rules.training import outside_teacher
from characters.health.rules.ailments import AILMENTS
from characters.health.rules.injuries import inflict
from characters.health.rules.vitality import Condition, health_of
from characters.stats.rules import refs
from characters.stats.rules.profile import Holding, derive
from core.rulebook.house import HouseRules

TODAY = date(3067, 3, 1)
SMALL_ARMS = refs.skill("Small Arms")
TUTOR = {"Small Arms": 120, "Training": 80}  # +4 and +3


def person(name, xp=None, house=None, injuries=(), **condition):
    xp = dict.fromkeys(("STR", "BOD", "RFL", "DEX", "INT", "WIL", "CHA", "EDG"), 500) | (xp or {})
    holdings = tuple(Holding(refs.anything(stat), points) for stat, points in xp.items())
    profile = derive(holdings, HouseRules(house or {}))
    health = health_of(profile, Condition(**condition), injuries=injuries)
    return Person(uuid4(), name, npc=False, in_play=True, age=21, holdings=holdings, profile=profile, health=health)


def told(who, activity, other, **details):
    skill = None if activity is Activity.TEND else SMALL_ARMS
    return replace(who, task=Task(activity, **{"skill": skill, **details}, other_id=other.id, other_name=other.name))


def duties_of(*people):
    found = duties({each.id: each for each in people}, TODAY)
    return [found.get(each.id, RESTING) for each in people]


def lessons(pupil, teacher, **details):
    return duties_of(told(pupil, Activity.TRAIN, teacher, **details), told(teacher, Activity.TEACH, pupil))


def test_lessons_take_both_sides_orders_for_the_same_skill():
    mara, ilya = person("Mara"), person("Ilya", TUTOR)
    assert [duty.working for duty in lessons(mara, ilya)] == [True, True]

    asking = told(mara, Activity.TRAIN, ilya)
    for other in (ilya, told(ilya, Activity.TEACH, person("Yuki")), told(ilya, Activity.TRAIN, mara)):
        assert duties_of(asking, other)[0].stall.reason == "Ilya has not agreed to teach it"
    assert not any(duty.working for duty in lessons(mara, ilya, skill=refs.skill("Running")))


@pytest.mark.parametrize(
    ("npc", "allowed", "waits"), [(False, False, True), (False, True, False), (True, False, False)]
)
def test_in_mechless_play_a_player_characters_mech_lessons_wait_for_the_gm(npc, allowed, waits):
    gunnery, ilya = refs.skill("Gunnery/'Mech"), person("Ilya", {"Gunnery/'Mech": 120, "Training": 80})
    mara = replace(person("Mara", house={"mechless": True}), npc=npc)
    learning = told(mara, Activity.TRAIN, ilya, skill=gunnery, allowed=allowed)
    duty, _ = duties_of(learning, told(ilya, Activity.TEACH, mara, skill=gunnery))
    assert (duty.working, duty.stall and duty.stall.halt) == (not waits, Halt.UNALLOWED if waits else None)


def test_a_teachers_limit_and_state_are_not_told_before_they_agree():
    mara, ilya = person("Mara"), person("Ilya", unconscious=True)
    assert duties_of(told(mara, Activity.TRAIN, ilya), ilya)[0].stall.reason == "Ilya has not agreed to teach it"


@pytest.mark.parametrize(
    ("pupil", "teacher", "goal", "halt", "reason"),
    [
        ({"xp": {"Small Arms": 50}}, {}, 2, Halt.OVER, "Small Arms has reached +2"),
        ({"xp": {"Small Arms": 570}}, {}, None, Halt.OVER, "Small Arms has reached +10"),
        ({"xp": {"Small Arms": 80}}, {}, None, Halt.OVER, "Ilya cannot teach Small Arms +4"),
        ({"unconscious": True}, {}, None, Halt.HELD, "Mara is unconscious"),
        ({}, {"bleeding": True}, None, Halt.HELD, "Ilya is bleeding"),
        ({}, {"dead": True}, None, Halt.OVER, "Ilya is dead"),
    ],
)
def test_lessons_that_cannot_go_on_say_why_and_free_both(pupil, teacher, goal, halt, reason):
    studying, teaching = lessons(person("Mara", **pupil), person("Ilya", TUTOR, **teacher), until_level=goal)

    assert (studying.stall.halt, teaching.stall.halt) == (halt, halt)
    assert studying.stall.reason.startswith(reason)
    assert not studying.working
    assert not teaching.working


def test_a_lesson_taken_by_hand_holds_up_both_sides():
    mara = replace(person("Mara"), lessons=(date(3067, 2, 26),))
    assert {(duty.working, duty.resumes) for duty in lessons(mara, person("Ilya", TUTOR))} == {
        (False, date(3067, 3, 5))
    }


def test_an_outside_teacher_a_hospital_and_an_untrained_carer_wait_for_the_gm():
    mara, hurt = person("Mara"), person("Yuki", damage=2)
    outside = Task(Activity.TRAIN, SMALL_ARMS, outsider=outside_teacher("Sensei", 5, 5))
    for task in (outside, Task(Activity.REST, hospital=True), told(mara, Activity.TEND, hurt).task):
        assert duties_of(replace(mara, task=task), hurt)[0].stall.halt is Halt.UNALLOWED
        assert duties_of(replace(mara, task=replace(task, allowed=True)), hurt)[0].stall is None


def test_only_a_wounded_patient_at_rest_is_under_care():
    doc, mara = person("Doc", {"MedTech": 30}, damage=1), person("Mara", {"MedTech": 30}, damage=3)
    tending = told(doc, Activity.TEND, mara)

    assert duties_of(tending, mara) == [Duty(working=True), Duty(under_care=True)]
    assert not any(duty.working or duty.under_care for duty in duties_of(tending, told(mara, Activity.TEND, doc)))
    healed = replace(mara, health=mara.health.now(damage=0))
    assert duties_of(tending, healed)[0].stall.reason == "Mara has no damage left to heal"
    assert duties_of(tending)[0].stall.reason == "Mara is no longer in the campaign"


@pytest.mark.parametrize(
    ("duty", "house", "days"),
    [
        (RESTING, {}, {21}),
        (Duty(under_care=True), {}, {3}),
        (Duty(working=True), {}, {41, 42}),
        (Duty(working=True), {"work_for_rest": 1}, {21}),
    ],
)
def test_how_long_three_points_take_to_heal(duty, house, days):
    health, starts = person("Mara", house=house, damage=3).health, (TODAY, TODAY + timedelta(1))
    assert {(healing.whole_on(start, health, duty) - start).days for start in starts} == days


def test_someone_who_bleeds_neither_heals_nor_dies_but_their_deadline_runs():
    health = person("Mara", injuries=(inflict(AILMENTS["fractured-foot"], 1),), damage=4, bleeding=True).health
    first = healing.day_ending(TODAY, health, RESTING)
    second = healing.day_ending(TODAY, first.after, RESTING)

    assert [days for _, days in healing.surgery_deadlines(first.after)] == [0]
    assert (first.now_permanent, second.now_permanent) == ([], ["fractured foot"])
    assert second.after.condition == health.condition
    assert not healing.is_changing(second.after, RESTING)
