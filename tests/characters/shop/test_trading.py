import pytest

from characters.gear.models import Gear
from characters.gear.parcels import OF_THE_LINE
from characters.identity.services import editing_character
from core.journal import snapshots
from tests.characters.support import buy, url
from tests.support import errors, rules_named


@pytest.fixture
def ilya(fellow, campaign):
    return fellow.post("characters/", name="Ilya", campaign=campaign["id"], template="Sniper")


@pytest.fixture
def pistol(gm, veteran):
    """Used and neglected."""
    bought = buy(gm, veteran, "Auto-Pistol", free=True, equipped=True)
    with editing_character(gm.user, veteran["id"]) as (change, _):
        change.update(Gear.objects.get(pk=bought["id"]), loaded=7, spare=23, lapses=1)
        change.describe("Time passed")
    return bought


def state(gear_id):
    values = snapshots.capture(Gear.objects.get(pk=gear_id))
    return {name: value for name, value in values.items() if name not in OF_THE_LINE}


def owned(user, character):
    return {each["name"]: each["quantity"] for each in user.sheet(character)["gear"]}


def undo(user, reply):
    user.post(f"journal/{reply['entry']}/undo/")


def test_the_catalogue_and_the_equipped_check_follow_the_realm(owner, fellow, veteran, house):
    def seen(filters=""):
        return owner.get(f"catalogue/?character={veteran['id']}&search=hawk eagle{filters}")["results"]

    def search_modifier():
        return owner.post("purchases/odds/", character=veteran["id"], item=seen()[0]["key"])["equipped"]["modifier"]

    house(campaign_realm="FW", wealth_checks=True)
    at_home, modifier = seen()[0]["here"], search_modifier()
    house(campaign_realm="LA")

    assert (at_home["rating"], seen()[0]["here"]["rating"]) == ("C/X-F-C/C", "C/X-F-D/D")
    assert search_modifier() == modifier - 2
    assert (len(seen("&affordable=true")), seen("&legal=true")) == (1, [])
    fellow.get(f"catalogue/?character={veteran['id']}", 404)


def test_a_sale_pays_the_houses_share_unless_the_gm_sets_a_price(gm, owner, veteran):
    kits = f"gear/{buy(owner, veteran, 'Medical Kit', quantity=5)['id']}/sell/"
    assert owner.post(kits, quantity=2)["price"] == 10
    owner.post(kits, 403, price=500)
    assert "only 3" in errors(owner.post(kits, 400, quantity=4))["quantity"]
    sold = gm.post(kits, price=500)
    assert (owner.sheet(veteran)["cbills"], owned(owner, veteran)) == (1460, {})
    undo(gm, sold)
    assert (owner.sheet(veteran)["cbills"], owned(owner, veteran)) == (960, {"Medical Kit": 3})


def test_a_gift_arrives_as_it_was_and_can_be_undone(owner, fellow, veteran, ilya, pistol):
    fellow.post(f"gear/{pistol['id']}/give/", 404, to=ilya["id"])
    given = owner.post(f"gear/{pistol['id']}/give/", to=ilya["id"])

    assert state(given["received"]) == state(pistol["id"])
    assert (owned(owner, veteran), owned(fellow, ilya)) == ({}, {"Auto-Pistol": 1})
    undo(owner, given)
    assert (owned(owner, veteran), owned(fellow, ilya)) == ({"Auto-Pistol": 1}, {})


def test_what_a_players_own_draft_hands_on_goes_before_the_gm(owner, veteran, make):
    kits = buy(owner, make(template="Sniper"), "Medical Kit", quantity=2)
    given = owner.post(f"gear/{kits['id']}/give/", to=veteran["id"], quantity=1)
    taken = owner.post(f"stash/{owner.post('stash/', gear=kits['id'])['id']}/take/", character=veteran["id"])
    assert ["came from Ines" in str(each["warnings"]) for each in (given, taken)] == [True, True]
    assert owner.get(url(veteran))["status"] == "waiting"


def test_a_hidden_npc_cannot_be_given_to_and_gives_unnamed(gm, owner, campaign, veteran, pistol):
    spy = gm.post("characters/", name="Spy", campaign=campaign["id"], kind="npc")
    assert list(errors(owner.post(f"gear/{pistol['id']}/give/", 400, to=spy["id"]))) == ["to"]
    gm.post(f"gear/{buy(gm, spy, 'Knife', free=True)['id']}/give/", to=veteran["id"])
    gm.post("stash/", gear=buy(gm, spy, "Revolver", free=True)["id"])
    assert "Spy" not in str([owner.get("journal/"), owner.get("stash/")])


def test_the_stash_keeps_an_items_state_and_serves_only_members(owner, fellow, outsider, veteran, ilya, pistol):
    stashed = owner.post("stash/", gear=pistol["id"])
    take = f"stash/{stashed['id']}/take/"
    assert [(each["loaded"], each["spare"]) for each in fellow.get("stash/")["results"]] == [(7, 23)]
    assert (owned(owner, veteran), outsider.get("stash/")["count"]) == ({}, 0)
    fellow.post(take, 403, character=veteran["id"])
    fellow.delete(f"stash/{stashed['id']}/", 403)

    taken = fellow.post(take, character=ilya["id"])

    assert state(taken["id"]) == state(pistol["id"])
    assert rules_named(taken) == ["Starting gear"]
    owner.post(take, 404, character=veteran["id"])
    owner.post(f"journal/{stashed['entry']}/undo/", 409)


def test_part_of_a_stack_goes_to_the_stash_and_back_onto_the_stack(owner, veteran):
    stashed = owner.post("stash/", gear=buy(owner, veteran, "Medical Kit", quantity=5)["id"], quantity=3)
    owner.post(f"stash/{stashed['id']}/take/", character=veteran["id"], quantity=2)
    assert (owned(owner, veteran), owner.get(f"stash/{stashed['id']}/")["quantity"]) == ({"Medical Kit": 4}, 1)
    assert "Take Medical Kit" in owner.browser.get(f"/{url(veteran, 'gear/')}").text


def test_a_kit_saved_from_a_character_arms_many_npcs_at_once(gm, owner, campaign, veteran, pistol):
    kit = gm.post("kits/", campaign=campaign["id"], name="Police", character=veteran["id"], items=["Flak Vest"])
    gm.delete(f"gear/{pistol['id']}/")
    npcs = [gm.post("characters/", name=name, campaign=campaign["id"], kind="npc") for name in ("Ana", "Bo")]
    buy(gm, npcs[0], "Revolver", free=True)

    applied = gm.post(f"kits/{kit['id']}/apply/", characters=[each["id"] for each in npcs], replace=True)

    for npc in npcs:
        gun, vest = gm.sheet(npc)["gear"]
        assert (gun["spare"], state(gun["id"])["lapses"], vest["name"], vest["equipped"]) == (20, 1, "Flak Vest", True)
    undo(gm, applied)
    assert owned(gm, npcs[0]) == {"Revolver": 1}
    gm.post(f"kits/{kit['id']}/apply/", 400, characters=[veteran["id"]])
    owner.get(f"kits/{kit['id']}/", 404)
    assert owner.get("kit-lines/")["count"] == 0


def test_npcs_mustered_with_a_kit_have_it_in_place_of_their_own_gear(gm, campaign):
    kit = gm.post("kits/", campaign=campaign["id"], name="Hunters")
    fight = gm.post("encounters/", campaign=campaign["id"], name="Hunt")
    gm.post("combatants/", 409, encounter=fight["id"], who="2 guards", kit="hunters")
    gm.post("kit-lines/", kit=kit["id"], item="Revolver", reloads=1)

    gm.post("combatants/", encounter=fight["id"], who="2 guards", kit="hunters")

    assert [(each["name"], each["spare"]) for each in gm.get("gear/")["results"]] == [("Revolver", 6)] * 2
    assert "“Hunters”" in errors(gm.post("combatants/", 400, encounter=fight["id"], who="guard", kit="Hunt"))["kit"]
