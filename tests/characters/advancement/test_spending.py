import pytest

from tests.characters.support import url
from tests.support import named

TOTALS = ("earned", "spent", "unspent")


def log(user, character):
    rows = user.get(url(character, "xp-log/"))["results"]
    budget = user.sheet(character)["xp"]
    assert [rows[0][name] for name in TOTALS] == [budget[name] for name in TOTALS]
    return [(row["kind"], row["text"], row["xp"], row["unspent"]) for row in reversed(rows)]


@pytest.mark.one_database
def test_buying_off_a_flaw_costs_xp_and_leaves_lifetime_xp_alone(gm, owner, make):
    ines = make(traits={"Glass Jaw": -3})
    gm.post(url(ines, "approve/"))
    gm.post(url(ines, "awards/"), xp=-1600)
    step, entries = (
        named(owner.get(url(ines, "advancement/"))["purchases"], "Glass Jaw"),
        owner.get("journal/")["count"],
    )
    assert (step["level"], step["cost"], step["short"]) == (None, 300, 0)

    owner.delete(f"traits/{step['id']}/")

    assert [owner.sheet(ines)["xp"][name] for name in TOTALS] == [3400, 3200, 200]
    assert owner.get("journal/")["count"] == entries + 1
    assert log(owner, ines)[-1] == ("Bought off", "Glass Jaw", -300, 200)


@pytest.mark.one_database
def test_the_log_runs_from_creation_to_the_sheets_totals(gm, owner, fellow, campaign, veteran):
    gm.patch(f"campaigns/{campaign['id']}/", date="3067-04-01")
    owner.patch(url(veteran), attributes={"STR": 4})
    gm.post("lessons/", character=veteran["id"], skill="Small Arms", margin=2)
    gm.post("abilities/", character=veteran["id"], ability="Hopper")
    owner.undo(owner.post("skills/", character=veteran["id"], name="Swimming"))

    assert log(owner, veteran) == [
        ("Earned", "Starting XP", 5000, 5000),
        ("Creation", "Template", -5000, 0),
        ("Earned", "Award", 500, 500),
        ("Bought", "STR", -100, 400),
        ("Earned", "Lesson in Small Arms", 4, 404),
        ("Trained", "Small Arms", -4, 400),
        ("Bought", "Hopper", -100, 300),
    ]
    dates = [row["date"] for row in owner.get(url(veteran, "xp-log/?page_size=3&page=2"))["results"]]
    assert dates == ["3067-04-01", "3067-03-01", "3067-03-01"]
    for route in ("xp-log/", "advancement/", "ability-offers/"):
        fellow.get(url(veteran, route), 404)


@pytest.mark.one_database
def test_the_log_agrees_with_an_unfinished_build_and_with_an_npc(gm, campaign, make):
    assert len(log(gm, make(template="Sniper", affiliation="Terran", age=25))) <= 6
    npc = gm.post("characters/", name="Pirate", campaign=campaign["id"], kind="npc")
    assert log(gm, npc) == [("Creation", "Bought at creation", -3200, 0)]


def test_age_says_what_each_birthday_does(owner, make, house):
    house(aging=True)
    aging = owner.get(url(make(born="3036-02-29", phenotype="Elemental"), "advancement/"))["aging"]
    first, second, third = aging["milestones"][:3]
    assert (aging["age"], aging["next_birthday"]) == (31, "3068-02-29")
    assert (first["scores"], second["passed"], second["date"]) == ([], True, "3067-03-01")
    assert [each["label"] for each in second["scores"]] == ["STR", "BOD", "RFL", "INT", "WIL"]
    assert (third["passed"], third["scores"]) == (False, [{"label": "DEX", "value": -1}])
    assert "Reputation" in aging["reminder"]


def test_outside_a_campaign_a_year_passes_by_hand_and_earns_nothing(outsider):
    stray = outsider.post("characters/", name="Stray", template="Hot Shot")
    outsider.post(url(stray, "enter-play/"))
    assert 'name="age" value="22"' in outsider.browser.get(f"/{url(stray, 'advance/age/')}").content.decode()
    outsider.submit(f"/{url(stray, 'edit/')}", {"age": 22})
    sheet = outsider.sheet(stray)
    assert (sheet["age"], sheet["xp"]["earned"]) == (22, 5000)
