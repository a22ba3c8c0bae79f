import random
from datetime import date, timedelta

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from campaigns.calendar.clock import Clock
from campaigns.downtime.schedule import Downtime
from campaigns.schedule.passage import Passage
from characters.experience.models import Lesson, XpAward
from characters.health.models import Injury, Vitals
from characters.stats.models import XpLine
from core.access.models import Campaign
from core.dice.roller import Roller
from core.journal.change import changing
from tests.characters.support import skill, url
from tests.support import errors, stored_rows

START = date(3067, 3, 1)
AVERAGE = dict.fromkeys(("STR", "BOD", "RFL", "DEX", "INT", "WIL", "CHA", "EDG"), 5)
TUTOR = {"Small Arms": 4, "Training": 3, "MedTech": 1}


@pytest.fixture
def make(gm, campaign):
    def make(name, player=None, **values):
        values = {"attributes": AVERAGE, **values, **({} if player else {"kind": "npc"})}
        made = (player or gm).post("characters/", name=name, campaign=campaign["id"], **values)
        if player:
            gm.post(url(made, "approve/"))
        return made

    return make


@pytest.fixture
def advance(advance):
    """To so many days from the start."""
    return lambda days, **dice: advance(START + timedelta(days), dice=dice)


def order(user, character, activity, status=201, **values):
    values = {name: value["id"] if name in ("teacher", "pupil", "patient") else value for name, value in values.items()}
    return user.post("orders/", status, character=character["id"], activity=activity, **values)


def texts(events):
    return [event["text"] for event in events]


def hurt(gm, character, **condition):
    gm.patch(url(character, "condition/"), **condition)


def condition(character):
    return Vitals.objects.get(character=character["id"]).condition


def page(user, campaign, query=""):
    return user.browser.get(f"/campaigns/{campaign['id']}/downtime/{query}").text


def test_lessons_run_once_both_agree_and_end_at_the_goal(gm, owner, fellow, campaign, make, advance):
    mara, ilya = make("Mara", owner), make("Ilya", fellow, skills=TUTOR, traits={"Patient": 1})
    asked = order(owner, mara, "train", skill="small arms", teacher=ilya, until_level=0)
    assert (asked["progress"], asked["reason"]) == ("held", "Ilya has not agreed to teach it")
    assert (asked["check"]["modifiers"], asked["check"]["needs"]) == ([{"label": "Teacher", "value": 4}], 5)
    assert "Mara asks Ilya for lessons in Small Arms" in page(fellow, campaign)
    order(fellow, ilya, "teach", skill="Small Arms", pupil=mara)
    advance(4)
    assert owner.get(f"orders/{asked['id']}/")["next_lesson"] == "3067-03-08"

    foreseen = gm.post(f"campaigns/{campaign['id']}/preview-advance/", to="3067-03-15")["unrolled"]
    assert foreseen == [
        {"name": "Mara: lesson", "date": "3067-03-08"},
        {"name": "Mara: lesson_2", "date": "3067-03-15"},
    ]

    before = stored_rows()
    step = advance(60, **{"Mara: lesson": 9, "Mara: lesson_2": 2, "Mara: lesson_3": 11})
    assert [(each["date"], each["text"]) for each in step["events"] if each["topic"] == "training"] == [
        ("3067-03-08", "Mara studies Small Arms with Ilya: +8 XP"),
        ("3067-03-15", "Mara studies Small Arms with Ilya: nothing sinks in"),
        ("3067-03-22", "Mara studies Small Arms with Ilya: +12 XP, reaching +0"),
        ("3067-03-22", "Ilya needs a new order: Mara will learn no more from these lessons"),
        ("3067-03-22", "Mara needs a new order: Small Arms has reached +0"),
    ]
    assert "Mara needs a new order: Small Arms has reached +0" in texts(step["decisions"])
    assert skill(owner, mara, "Small Arms")["xp"] == 20
    assert [each["date"] for each in owner.get("lessons/")["results"]] == ["3067-03-15", "3067-03-08", "3067-03-01"]
    assert "Patient" not in str(step["events"]) + page(owner, campaign)
    gm.undo(step)
    assert stored_rows() == before


def test_a_lesson_taken_by_hand_holds_the_order_up_for_its_week(gm, owner, make, advance):
    mara, master = make("Mara", owner), {"level": 5, "training": 5}
    asked = order(owner, mara, "train", skill="Running", outsider=master)
    assert asked["progress"] == "unallowed"
    owner.post(f"orders/{asked['id']}/allow/", 403)
    gm.post(f"orders/{asked['id']}/allow/")
    advance(3)
    gm.post("lessons/", character=mara["id"], skill="Swimming", margin=1)

    assert owner.get(f"orders/{asked['id']}/")["next_lesson"] == "3067-03-15"
    assert [each["date"] for each in advance(15)["events"] if each["topic"] == "training"] == ["3067-03-15"]
    assert order(owner, mara, "train", skill="Running", outsider=master)["progress"] == "going"
    assert order(owner, mara, "train", skill="Running", outsider=master | {"training": 9})["progress"] == "unallowed"


def test_a_hidden_teacher_stays_nameless_and_orders_are_private(gm, owner, fellow, outsider, campaign, make, advance):
    mara, ghost = make("Mara", owner), make("Ghost", skills=TUTOR, traits={"Patient": 1})
    assert "teacher" in errors(order(owner, mara, "train", 400, skill="Small Arms", teacher=ghost))
    given = order(gm, mara, "train", skill="Small Arms", teacher=ghost)
    assert (given["progress"], given["summary"]) == ("going", "Study Small Arms with Ghost")
    events = [each for each in advance(7)["events"] if each["topic"] == "training"]

    lists = [owner.get(f"{name}/") for name in ("orders", "lessons", "journal")]
    read = str([events, lists, page(owner, campaign), owner.browser.get(f"/characters/{mara['id']}/health/").text])
    assert "Study Small Arms with a teacher" in read
    assert [secret for secret in ("Ghost", "Patient", ghost["id"]) if secret in read] == []
    assert fellow.get("orders/")["count"] == 0
    order(fellow, mara, "rest", 403)
    order(outsider, mara, "rest", 404)
    fellow.delete(f"orders/{given['id']}/", 404)

    gm.delete(url(ghost))
    assert owner.get(f"orders/{given['id']}/")["reason"] == "a teacher is no longer in the campaign"
    owner.delete(f"orders/{given['id']}/")
    assert gm.get("orders/")["count"] == 0


def test_an_order_that_makes_no_sense_names_the_cause(gm, owner, make):
    mara, guard = make("Mara", owner), make("Guard", revealed=True)
    assert errors(order(owner, mara, "teach", 400)) == {"skill": "Choose a skill.", "pupil": "Choose a pupil."}
    assert errors(order(owner, mara, "rest", 400, until_level=0)) == {
        "until_level": "An order to rest does not take this."
    }
    assert "teacher" in errors(order(owner, mara, "train", 400, skill="Running"))
    assert "Say which" in errors(order(owner, mara, "train", 400, skill="Gunnery", teacher=guard))["skill"]
    assert "patient" in errors(order(owner, mara, "tend", 400, patient=mara))
    order(owner, mara, "tend", 403, patient=guard)
    order(owner, owner.post("characters/", name="Loner"), "rest", 409)
    assert gm.get("orders/")["count"] == 0


def test_everyone_heals_by_rest_or_care_and_edge_returns(gm, house, make, advance):
    alone, tended, warded, doc = (make(name, skills=TUTOR) for name in ("Alone", "Tended", "Warded", "Doc"))
    for each in (alone, tended, warded):
        hurt(gm, each, damage=5, fatigue=3, edge_burned=3, bleeding=each is tended)
    order(gm, doc, "tend", patient=tended)
    assert order(gm, warded, "rest", hospital=True)["whole_on"] == "3067-03-06"

    step = advance(14)
    assert [(condition(each).damage, condition(each).fatigue) for each in (alone, tended, warded)] == [
        (3, 0),
        (0, 0),
        (0, 0),
    ]
    assert texts(step["decisions"]) == ["Doc needs a new order: Tended has no damage left to heal"]
    advance(61)
    assert condition(alone).edge_burned == 1
    house(edge_return=0)
    advance(200)
    assert condition(alone).edge_burned == 1


def test_surgery_is_urgent_until_its_last_day_and_nobody_bleeds_to_death(gm, make, advance):
    mara = make("Mara")
    gm.post("injuries/", character=mara["id"], injury="Fractured foot", side="left", points=3)
    hurt(gm, mara, damage=4, bleeding=True)
    bleeding = "Mara is bleeding, and needs first aid or care before any rest"
    assert texts(advance(1)["decisions"]) == [bleeding, "Mara's fractured left foot needs surgery within 2 days"]

    step = advance(30)
    assert [(each["date"], each["text"]) for each in step["events"]] == [
        ("3067-03-04", "Mara's fractured left foot needs surgery today"),
        ("3067-03-05", "Mara's fractured left foot went without surgery, and is now permanent"),
    ]
    assert texts(step["decisions"]) == [bleeding]
    assert (condition(mara).damage, condition(mara).dead, Injury.objects.get().permanent) == (4, False, True)


def test_a_running_fight_is_warned_of_and_its_extras_are_left_alone(gm, campaign, make, advance):
    mara = make("Mara")
    fight = gm.post("encounters/", campaign=campaign["id"], name="Ambush")
    gm.post("combatants/", encounter=fight["id"], character=mara["id"])
    gm.post("combatants/", encounter=fight["id"], who="Soldier")
    gm.post(f"encounters/{fight['id']}/initiative/")
    extra = {"id": Vitals.objects.get(character__extra=True).character_id}
    hurt(gm, mara, damage=1)
    hurt(gm, extra, damage=1, bleeding=True)

    step = advance(7)
    assert texts(step["warnings"]) == ["Ambush has not ended, and those who are in it recover as time passes."]
    assert (condition(mara).damage, condition(extra).damage) == (0, 1)
    assert "bleeding" not in str(step["decisions"])


def outcome_of(gm, campaign, stops):
    """Everything told and stored by steps to these days, with the same run of dice."""
    luck, events = random.Random(5), []
    with transaction.atomic():
        for days in stops:
            with changing(gm.user, Campaign.objects.get().pk) as change:
                clock = Clock(Passage(change.campaign, Roller(rng=luck)))
                clock.run_to(START + timedelta(days))
                clock.save(change)
                change.announce("Time passes")
            events += [(each.date, each.text) for each in clock.passage.events]
        stored = [
            sorted(model.objects.values_list("character__name", *columns), key=str)
            for model, columns in {
                Lesson: ("date", "level", "margin", "xp"),
                XpLine: ("date", "stat__key", "xp"),
                XpAward: ("date", "xp"),
                Injury: ("key", "minutes_left", "permanent"),
                Vitals: ("damage", "fatigue", "edge_burned", "days_rested", "dressed", "unconscious"),
            }.items()
        ]
        orders = gm.get("orders/")["results"]
        transaction.set_rollback(True)
    return events, stored, orders


def test_one_long_step_equals_many_short_ones(gm, owner, house, campaign, make):
    house(aging=True, infection=True)
    mara, ilya, doc, yuki = make("Mara", owner, age=60), *(make(name, skills=TUTOR) for name in ("Ilya", "Doc", "Yuki"))
    order(gm, mara, "train", skill="Small Arms", teacher=ilya)
    order(gm, doc, "tend", patient=yuki)
    gm.post("lessons/", character=mara["id"], skill="Running", margin=1)
    gm.post("injuries/", character=ilya["id"], injury="Fractured ribs", points=9)
    hurt(gm, ilya, damage=3, edge_burned=2, unconscious=True)
    hurt(gm, yuki, damage=10, bleeding=True)

    long = outcome_of(gm, campaign, [400])
    assert len(long[1][0]) > 10
    assert outcome_of(gm, campaign, [1, 2, 6, 7, 13, 14, 30, 31, 45, 100, 305, 306, 400]) == long


def test_a_preview_tells_the_odds_and_loading_does_not_grow_with_the_cast(gm, campaign, make):
    def queries():
        row = Campaign.objects.get()
        with CaptureQueriesContext(connection) as made:
            Downtime(Passage(row))
            gm.get("orders/")
        return len(made)

    def enrol(name):
        order(gm, make(name), "train", skill="Running", outsider={"level": 5, "training": 4}, until_level=0)

    enrol("Mara")
    clock, before = Clock(Passage(Campaign.objects.get())), stored_rows()
    clock.run_to(START + timedelta(60))
    assert [(each.date.day, each.text) for each in clock.passage.events if each.topic == "training"][-3:] == [
        (5, "Mara studies Running with a teacher: 83% to succeed, 4.8 XP a lesson on average"),
        (5, "At the average pace, Mara reaches Running +0"),
        (5, "At the average pace, Mara needs a new order: Running has reached +0"),
    ]
    assert stored_rows() == before

    few = queries()
    for name in ("Ilya", "Yuki"):
        enrol(name)
    assert queries() == few


@pytest.mark.one_database
def test_the_page_gives_orders_and_shows_the_gm_who_is_idle(gm, owner, campaign, make):
    mara, ilya = make("Mara", owner), make("Ilya", revealed=True, skills=TUTOR)
    asked = f"?character={mara['id']}&activity=train&skill=Small+Arms&teacher={ilya['id']}&outsider.level=3"
    assert "needs 6 on 2D6" in page(owner, campaign, asked)
    assert "Every player character has an order" not in page(gm, campaign)
    assert 'id="draft"' not in page(owner, campaign, f"?character={ilya['id']}&activity=teach")

    assert owner.submit("/orders/new/", {"character": mara["id"], "activity": "rest"}).status_code == 204
    assert "Every player character has an order" in page(gm, campaign)
    assert f"orders-{ilya['id']}" in page(gm, campaign, "?q=ily")
