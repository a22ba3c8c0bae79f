import pytest

from characters.health.rules import wounds
from characters.health.rules.ailments import AILMENTS
from characters.health.rules.injuries import span
from tests.characters.health.hits import terms
from tests.characters.support import injury, item, profile, sheet_for

PERSON = profile({"STR": 600, "BOD": 600, "Small Arms": 20})


def hurt(*injuries, gear=(), **condition):
    return sheet_for(PERSON, *map(item, gear), injuries=injuries, **condition)


def penalty(sheet, tried):
    skill, attributes = ("", [tried]) if tried.isupper() else (tried, [])
    before, after = (each.check(each.attempt(skill, attributes)).modifier for each in (hurt(), sheet))
    return after - before


@pytest.mark.parametrize(
    ("wound", "penalties"),
    [
        (injury("Compound fracture of the shoulder"), {"Small Arms": -5, "Climbing": -5, "Running": 0, "INT": 0}),
        (injury("Fractured forearm", side="left"), {"Small Arms": 0, "Archery": -2, "STR": -2}),
        (injury("Fractured femur"), {"Running": -4, "RFL": -4, "Small Arms": 0}),
        (injury("Fractured jaw"), {"CHA": -3, "Negotiation": -3, "Small Arms": 0}),
        (injury("Fractured ribs"), {"WIL": -1, "Small Arms": -1, "Perception": 0}),
        (injury("Fractured groin"), {"BOD": -4, "Swimming": -4, "DEX": 0}),
        (injury("Bruised hand", 9), {"Small Arms": -2}),
        (injury("Bruised jaw", 3), {"CHA": -1}),
        (injury("Sprained wrist", 5), {"Small Arms": -2}),
        (injury("Dislocated shoulder", 3), {"Small Arms": -6, "STR": 0}),
        (injury("Dislocated shoulder", 3, treated=True), {"Small Arms": -1, "STR": -1}),
        (injury("Severed hand"), {"Small Arms": -10}),
    ],
)
def test_an_injury_hinders_the_checks_that_depend_on_it(wound, penalties):
    assert {tried: penalty(hurt(wound), tried) for tried in penalties} == penalties


@pytest.mark.parametrize(("left_handed", "modifiers"), [(False, [0, -2]), (True, [-2, -2])])
def test_a_pistol_needs_the_main_hand_and_a_rifle_both(left_handed, modifiers):
    sheet = hurt(injury("Fractured wrist", side="left"), gear=["Auto-Pistol", "Laser Rifle"], left_handed=left_handed)
    assert [terms(line.check).get("Fractured left wrist", 0) for line in sheet.weapons] == modifiers


@pytest.mark.parametrize(
    ("injuries", "metres"),
    [
        ([], (10, 20, 40, 20, 3)),
        ([injury("Fractured femur")], (3, 0, 0, 0, 1)),
        ([injury("Fractured foot")], (7, 13, 0, 13, 2)),
        ([injury("Compound fracture of the shin")], (3, 0, 0, 0, 1)),
        ([injury("Fractured groin")], (0, 0, 0, 0, 3)),
        ([injury("Fractured knee"), injury("Bruised shin"), injury("Sprained ankle")], (2, 7, 0, 7, 0)),
        ([injury("Dislocated hip")], (3, 5, 10, 5, 1)),
        ([injury("Dislocated hip", treated=True)], (8, 15, 30, 15, 2)),
    ],
)
def test_movement(injuries, metres):
    movement = hurt(*injuries).movement
    assert tuple(movement[gait].value for gait in ("walk", "run", "sprint", "evade", "crawl")) == metres


def test_a_punctured_lung_lowers_five_attributes_and_by_choice_the_capacities():
    xp, lung = {"STR": 100, "BOD": 600}, [injury("Punctured lung")]
    kind, harsh = (sheet_for(profile(xp, wounds_lower_capacity=on), injuries=lung) for on in (False, True))
    assert [kind.profile.score(key) for key in ("STR", "BOD", "DEX", "RFL", "WIL", "INT")] == [0, 4, 3, 3, 3, 4]
    assert kind.profile.attributes["BOD"].why.terms[-1].label == "Punctured lung"
    assert (kind.health.damage_capacity, harsh.health.damage_capacity) == (12, 8)


def test_eyes_and_ears_count_as_flaws():
    sheet = hurt(injury("Blinded eye"), injury("Ringing ear"))
    assert terms(sheet.initiative) == {"Poor Hearing": -1, "Poor Vision": -2}
    assert terms(sheet.check(sheet.attempt("Perception", circumstances=["By ear"])))["Poor Hearing, by ear"] == -2


@pytest.mark.parametrize(
    ("name", "rate"), [("Fractured hand", 3), ("Fractured ribs", 2), ("Fractured groin", 1), ("Punctured lung", 1)]
)
def test_fatigue_passes_more_slowly(name, rate):
    assert hurt(injury(name)).health.recovery == rate


@pytest.mark.parametrize(
    ("name", "lasts"),
    [
        ("Blurred sight in the eye", "2 days"),
        ("Ringing ear", "2 hours"),
        ("Bruised hand", "2 days"),
        ("Sprained knee", "5 days"),
        ("Dislocated hip", "35 days"),
    ],
)
def test_how_long_five_fatigue_lingers(name, lasts):
    assert span(injury(name, 5).minutes_left) == lasts


def test_minutes_of_rest_end_short_effects():
    health = hurt(injury("Ringing ear", 2)).health
    assert [len(wounds.rest(health, minutes).injuries) for minutes in (59, 60)] == [1, 0]


def test_every_injury_says_what_it_needs_and_has_a_place_on_the_diagram():
    health = hurt(*(injury(each.name) for each in AILMENTS)).health
    assert all(note.needs and (note.does or note.injury.name == "Bruised skull") for note in health.notes)
    assert sum(len(zone.injuries) for zone in health.zones) == sum(bool(each.site) for each in AILMENTS)
