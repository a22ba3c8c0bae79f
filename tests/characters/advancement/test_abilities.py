import pytest

from characters.sheet.selectors import read_dossier
from core.access.check import Viewer
from tests.characters.support import breaches, queue, unspent, url
from tests.support import errors, named, rules_named, stored_rows


@pytest.fixture
def ace(gm, veteran):
    """With one Gunnery place, one Piloting place and 500 XP."""
    gm.patch(url(veteran), skills={"Gunnery/'Mech": 5, "Piloting/'Mech": 5})
    gm.post(url(veteran, "awards/"), xp=500 - unspent(gm, veteran))
    return veteran


def buy(user, character, name, status=201, **values):
    return user.post("abilities/", status, character=character["id"], ability=name, **values)


@pytest.mark.one_database
def test_an_ability_costs_its_xp_and_shows_on_the_sheet(owner, ace):
    offer = owner.get(url(ace, "ability-offers/"))["results"][0]
    assert (offer["name"], offer["xp"], offer["qualifies"]) == ("Wind Walker", 100, True)
    before = stored_rows()
    bought = buy(owner, ace, "wind walker")

    sheet = owner.sheet(ace)
    assert (bought["warnings"], sheet["xp"]["unspent"]) == ([], 400)
    assert named(sheet["abilities"]["held"], "Wind Walker")["holder"] == "Works for whoever steers the unit."
    assert {each["unit"]: each["pair"] for each in sheet["abilities"]["ratings"]} == {
        "BattleMech": "3/3",
        "Infantry": "5",
    }
    printed = dict(read_dossier(Viewer(owner.user), ace["id"]).abilities.printed)
    assert list(printed) == ["BattleMech", "Infantry", "Wind Walker"]
    owner.undo(bought)
    owner.undo(bought, 409)
    assert stored_rows() == before


@pytest.mark.one_database
def test_a_broken_rule_goes_before_the_gm(gm, owner, ace):
    buy(owner, ace, "Wind Walker")
    assert rules_named(buy(owner, ace, "Slugger")) == ["Ability prerequisites", "Ability places"]
    assert queue(gm) == ["Mara Okonkwo"]


@pytest.mark.one_database
def test_the_gm_prices_a_core_ability(owner, ace, house):
    assert "xp" in errors(buy(owner, ace, "Sniper", 400))
    assert rules_named(buy(owner, ace, "Dodge", xp=1)) == ["Ability price"]
    house(ability_prices="Sniper 200")
    assert rules_named(buy(owner, ace, "Sniper")) == []
    assert unspent(owner, ace) == 299


@pytest.mark.one_database
def test_giving_up_frees_the_place_and_only_a_refund_returns_xp(gm, owner, fellow, ace):
    first = f"abilities/{buy(owner, ace, 'Wind Walker')['id']}/"
    fellow.delete(first, 404)
    owner.delete(first)
    second = buy(owner, ace, "Wind Walker")
    assert (second["warnings"], unspent(owner, ace)) == ([], 300)
    assert rules_named(owner.post(f"abilities/{second['id']}/refund/")) == ["Advancement"]
    assert unspent(owner, ace) == 400


def test_a_new_character_needs_the_gms_leave(owner, mara, house):
    bought = buy(owner, mara, "Wind Walker")
    assert "Abilities at creation" in breaches(owner, mara)
    house(abilities_at_creation=True)
    assert "Abilities at creation" not in breaches(owner, mara)
    owner.delete(f"abilities/{bought['id']}/")
    assert unspent(owner, mara) == 0


def test_only_an_ability_with_a_subject_is_bought_twice(gm, fellow, mara):
    for weapon in ("Hatchet", "Sword"):
        buy(gm, mara, "Swordsman", subject=weapon)
    assert "ability" in errors(buy(gm, mara, "Swordsman", 400, subject="sword"))
    assert "subject" in errors(buy(gm, mara, "Swordsman", 400))
    assert "subject" in errors(buy(gm, mara, "Hopper", 400, subject="Left leg"))
    buy(fellow, mara, "Hopper", 403)
    assert (gm.get("abilities/?search=hatchet")["count"], fellow.get("abilities/")["count"]) == (1, 0)
    assert fellow.get("book/abilities/cluster hitter/")["excludes"] == ["Sandblaster", "Oblique Attacker"]


def test_a_hit_on_the_crew_wounds_the_character(owner, mara):
    hit = owner.post(url(mara, "crew-hits/"), hit="Pilot hit", dice={"consciousness": 11, "bleeding": 3})
    condition = owner.sheet(mara)["condition"]
    assert (hit["damage"], condition["damage"], condition["bleeding"], condition["unconscious"]) == (3, 3, True, False)
