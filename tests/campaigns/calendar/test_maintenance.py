import pytest

from tests.characters.support import buy, url
from tests.support import errors, named, stored_rows


@pytest.fixture
def ana(gm, person, house):
    house(maintenance=True)
    made = person(skills={"Small Arms": 2})
    buy(gm, made, "Auto-Pistol", equipped=True)
    return made


@pytest.fixture
def advance(gm, campaign):
    return lambda to, **body: gm.post(f"campaigns/{campaign['id']}/advance/", to=to, **body)


def states(user, character):
    return {each["name"]: each["state"] for each in user.get(url(character, "maintenance/"))["items"]}


def test_lapses_are_counted_by_schedule_and_surroundings_wherever_the_steps_fall(gm, owner, fellow, ana, advance):
    buy(gm, ana, "Flak Vest")
    gm.patch(f"gear/{buy(gm, ana, 'Sword')['id']}/", stowed=True)
    owner.patch(url(ana, "maintenance/"), 403, surroundings="harsh")
    fellow.get(url(ana, "maintenance/"), (403, 404))
    gm.patch(url(ana, "maintenance/"), surroundings="harsh")
    expected, before = {"Auto-Pistol": "3 lapses", "Flak Vest": "worn to 1/2/1/3", "Sword": ""}, stored_rows()
    step = advance("3067-04-16")
    assert states(owner, ana) == expected
    assert "Auto-Pistol" not in str(fellow.get("steps/"))
    gm.undo(step)
    assert stored_rows() == before
    for day in ("3067-03-10", "3067-03-31", "3067-04-16"):
        advance(day)
    assert states(owner, ana) == expected


def test_a_standing_routine_is_rolled_by_the_calendar_and_one_check_repairs(gm, owner, ana, advance, house):
    owner.patch(url(ana, "maintenance/"), keeps_serviced=True)
    advance("3067-05-01", dice={"Ana, Auto-Pistol: service": 11, "Ana, Auto-Pistol: service_2": 3})
    assert states(owner, ana) == {"Auto-Pistol": "1 lapse"}
    house(routine_service_is_rolled=False)
    advance("3069-05-01")
    before = owner.sheet(ana)["cbills"]
    repair = owner.post(url(ana, "chores/"), chore="repair", hired={"level": 3}, dice={"check": 7})
    assert (repair["price"], before - owner.sheet(ana)["cbills"]) == (10, 10)
    assert ({"label": "1 lapse", "value": -1} in repair["rolls"][0]["modifiers"], states(owner, ana)) == (
        True,
        {"Auto-Pistol": ""},
    )


def test_one_call_services_everything_and_puts_off_the_next_lapse(gm, owner, ana, advance):
    buy(gm, ana, "Sword")
    advance("3067-03-25")
    owner.post(url(ana, "chores/"), chore="service", dice={"check": 11, "check_2": 2})
    assert "nothing that needs service" in errors(owner.post(url(ana, "chores/"), 409, chore="service"))[None]
    advance("3067-04-20")
    assert states(owner, ana) == {"Auto-Pistol": "", "Sword": "1 lapse"}
    assert named(owner.get(url(ana, "maintenance/"))["items"], "Sword")["due"] == "3067-04-24"


def test_a_prosthetic_drops_a_type_for_each_lapse(gm, ana, advance):
    gm.post(url(ana, "implants/"), name="Useful Prosthetics", part="left leg", free=True)
    leg = "Useful Prosthetics, left leg"
    advance("3067-09-01")
    assert states(gm, ana)[leg] == "1 lapse"
    advance("3070-01-01")
    assert (states(gm, ana)[leg], states(gm, ana)["Auto-Pistol"]) == ("2 lapses, unusable", "8 lapses, unusable")
    assert gm.post(url(ana, "chores/"), chore="repair", margin=0)["lines"] == [f"{leg} is repaired."]
