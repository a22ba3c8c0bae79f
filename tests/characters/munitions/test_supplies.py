from datetime import date, timedelta

from characters.gear.models import Gear
from characters.identity.services import editing_character
from tests.characters.support import buy
from tests.support import errors, named, rules_named, stored_rows


def at(gear, route=""):
    return f"gear/{gear['id']}/{route}"


def test_several_kinds_are_bought_kept_and_loaded_and_undone(owner, fellow, mara):
    pistol = buy(owner, mara, "Auto-Pistol")
    owner.post(at(pistol, "munitions/"), munition="Rubber Bullets", reloads=1, rounds=3)
    before = stored_rows()

    rubber = owner.post(at(pistol, "load/"), munition="rubber")

    assert [rubber[key] for key in ("munition", "ap", "bd", "loaded", "spare")] == ["Rubber Bullets", 1, 1, 10, 3]
    assert rubber["reserves"] == [{"munition": "standard", "name": "Standard", "rounds": 10}]
    assert owner.sheet(mara)["cbills"] == 949.35
    assert [each["owned"] for each in owner.get(at(pistol, "munitions/"))["munitions"]] == [10, 0, 13, 0]
    assert b"Rubber Bullets" in owner.browser.get(f"/{at(pistol, 'supplies/')}").content
    fellow.get(at(pistol, "munitions/"), 404)
    fellow.post(at(pistol, "load/"), 404, munition="standard")
    owner.post(at(pistol, "load/"), 409, munition="myomer-catalytic")
    assert "cannot fire Inferno" in str(errors(owner.post(at(pistol, "munitions/"), 400, munition="inferno")))
    owner.undo(rubber)
    assert stored_rows() == before


def test_each_filling_of_a_grenade_has_its_own_line(owner, mara):
    plain = buy(owner, mara, "Grenade, Micro")
    owner.post(at(plain, "munitions/"), munition="Flash-Bang", rounds=2)
    bought = owner.post(at(plain, "munitions/"), munition="Flash-Bang")
    buy(owner, mara, "Grenade, Micro")

    lines = [(each["name"], each["quantity"], each["bd"]) for each in owner.sheet(mara)["gear"]]
    assert lines == [("Grenade, Micro", 2, 8), ("Grenade, Micro (Flash-Bang)", 3, 5)]
    assert (owner.sheet(mara)["cbills"], rules_named(bought)) == (960, ["Equipped"])


def test_a_pack_that_comes_out_keeps_its_charge_until_it_is_recharged(gm, mara):
    pistol, clan = buy(gm, mara, "ER Laser Pistol"), buy(gm, mara, "Power Pack (Clan)")
    buy(gm, mara, "Power Pack")
    gm.post(at(pistol, "run/"), uses=4)

    swapped = gm.post(at(pistol, "swap-pack/"), pack=clan["id"])

    assert (swapped["loaded"], swapped["power"]["pack"]) == (10, "Power Pack (Clan)")
    packs = [each for each in gm.sheet(mara)["gear"] if each["id"] != pistol["id"]]
    assert [each["power"]["points"] for each in packs] == [20, 8]
    assert gm.post(at(packs[1], "recharge/"))["quantity"] == 2
    gm.post(at(pistol, "swap-pack/"), 400, pack=clan["id"])
    gm.delete(at(pistol))
    assert gm.sheet(mara)["cbills"] == 990  # the two packs that stay are paid for


def test_one_pack_fits_one_device_of_a_stack_and_rolls_drain_it(gm, campaign, mara):
    cells = {"tags": "3 PPU", "effects": "Perception +2", "cost": "5"}
    gm.post("homebrew/", campaign=campaign["id"], kind="gear", name="Sniffer", cells=cells)
    sniffer = buy(gm, mara, "Sniffer", quantity=3)

    gm.post(at(sniffer, "swap-pack/"), pack=buy(gm, mara, "Power Pack (Clan)")["id"])
    buy(gm, mara, "Sniffer")
    gm.patch(at(sniffer), equipped=True)
    gm.post(f"characters/{mara['id']}/roll/", skill="Perception")

    lines = [(each["quantity"], each["power"]["points"]) for each in gm.get("gear/?search=sniffer")["results"]]
    assert sorted(lines) == [(1, 27), (3, 20)]


def test_reloads_of_a_looted_munition_are_still_hard_to_buy(gm, owner, mara):
    pistol = buy(gm, mara, "Auto-Pistol")
    gm.post(at(pistol, "munitions/"), munition="myomer-catalytic", free=True)
    owner.post(at(pistol, "load/"), munition="myomer-catalytic")
    assert rules_named(owner.post(at(pistol, "reloads/"))) == ["Equipped"]


def test_a_helmet_runs_flat_by_the_calendar_and_is_charged_from_the_jacket(gm, campaign, mara, house):
    helmet = buy(gm, mara, "SLDF Infantry Helmet", equipped=True, free=True)
    jacket = buy(gm, mara, "SLDF Cargo Jacket", free=True)
    assert gm.post(at(helmet, "run/"), hours=1, minutes=30)["power"]["points"] == 14
    house(calendar_drains_power=True)

    gm.post(f"campaigns/{campaign['id']}/advance/", to=str(date.fromisoformat(campaign["date"]) + timedelta(3)))

    assert gm.get(at(helmet))["effects"] == []
    assert gm.post(at(helmet, "recharge/"), battery=jacket["id"])["effects"] == helmet["effects"] != []
    assert named(gm.sheet(mara)["gear"], jacket["name"])["power"]["points"] == 130


def test_armor_is_patched_by_the_point(gm, mara):
    fatigues = buy(gm, mara, "SLDF Infantry Fatigues", free=True)
    with editing_character(gm.user, mara["id"]) as (change, _):
        change.update(Gear.objects.get(), ballistic_wear=3, melee_wear=1)
        change.describe("Shot at")

    gm.post(at(fatigues, "repair/"), 400, points=4)

    assert gm.post(at(fatigues, "repair/"), points=2)["bar"] == [3, 3, 4, 3]
    assert gm.sheet(mara)["cbills"] == 960
