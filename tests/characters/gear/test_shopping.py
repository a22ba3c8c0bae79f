from characters.gear.models import Gear
from characters.gear.services import spend_shot
from characters.identity.services import editing_character
from tests.characters.support import breaches, buy, queue, url
from tests.support import errors, rules_named


def cbills(user, character):
    return user.sheet(character)["cbills"]


def test_a_weapon_comes_loaded_and_is_refilled_from_bought_reloads(owner, mara):
    pistol = f"gear/{buy(owner, mara, 'auto pistol')['id']}/"
    owner.post(pistol + "reload/", 409)
    owner.patch(pistol, loaded=3)
    owner.post(pistol + "reload/", 409)
    assert owner.post(pistol + "reloads/", quantity=2)["mass_kg"] == 0.78
    reloaded = owner.post(pistol + "reload/")
    assert (reloaded["loaded"], reloaded["spare"]) == (10, 13)
    assert [line["balance"] for line in owner.get(url(mara, "purse/"))["results"]] == [946, 950, 1000]


def test_stowed_gear_is_not_equipped_and_weighs_nothing(owner, mara):
    kits = buy(owner, mara, "Medical Kit", quantity=60, equipped=True)
    assert owner.sheet(mara)["movement"]["walk"] == 5
    assert owner.patch(f"gear/{kits['id']}/", stowed=True)["equipped"] is False
    assert owner.sheet(mara)["load"]["state"] == "Unencumbered"


def test_equipment_stacks_and_weapons_do_not(owner, mara):
    for name in ("Medical Kit", "Knife") * 2:
        buy(owner, mara, name)
    assert [each["quantity"] for each in owner.sheet(mara)["gear"]] == [1, 1, 2]


def test_putting_back_refunds_what_was_paid_and_only_once(gm, owner, mara):
    buy(gm, mara, "Medical Kit", quantity=2, free=True)
    kits = f"gear/{buy(owner, mara, 'Medical Kit', quantity=2)['id']}/"
    owner.patch(kits, quantity=2)
    assert cbills(owner, mara) == 990
    owner.delete(kits)
    owner.delete(kits, 404)
    assert (cbills(owner, mara), owner.sheet(mara)["gear"]) == (1000, [])


def test_what_is_left_of_a_used_stack_can_be_put_back(owner, mara):
    grenades = buy(owner, mara, "Grenade, Micro", quantity=3)
    with editing_character(owner.user, mara["id"]) as (change, _):
        spend_shot(change, Gear.objects.get())
        change.describe("Thrown")
    owner.delete(f"gear/{grenades['id']}/")
    assert cbills(owner, mara) == 1000 - grenades["cost"]


def test_nothing_is_refunded_in_play(owner, veteran):
    owner.delete(f"gear/{buy(owner, veteran, 'Flak Jacket')['id']}/")
    assert cbills(owner, veteran) == 900


def test_worn_armor_costs_its_patches_whether_repaired_or_put_back(owner, mara):
    first, second = (f"gear/{buy(owner, mara, 'Flak Jacket')['id']}/" for _ in range(2))
    owner.post(first + "repair/", 409)
    with editing_character(owner.user, mara["id"]) as (change, _):
        change.update_all((gear, {"ballistic_wear": 2}) for gear in Gear.objects.all())
        change.describe("Shot")
    assert (owner.get(first)["bar"], owner.post(first + "repair/")["bar"]) == ([1, 3, 1, 3], [1, 5, 1, 3])
    owner.delete(second)
    assert cbills(owner, mara) == 860


def test_debt_and_restricted_gear_stop_mattering_once_put_back(owner, mara):
    bought = [buy(owner, mara, "Auto-Pistol"), buy(owner, mara, "Medical Kit", quantity=100)]
    assert [rules_named(each) for each in bought] == [["Equipped"], ["Funds"]]
    assert breaches(owner, mara) == ["Funds", "Equipped"]
    for each in bought:
        owner.delete(f"gear/{each['id']}/")
    assert breaches(owner, mara) == []


def test_debt_in_play_waits_for_the_gm(gm, owner, veteran):
    buy(owner, veteran, "Medical Kit", quantity=101)
    assert (cbills(owner, veteran), queue(gm)) == (-10, ["Mara Okonkwo"])


def test_the_gm_is_told_how_much_a_player_took_without_paying(gm, owner, veteran):
    kits = [buy(owner, veteran, "Medical Kit", free=True) for _ in range(2)]
    owner.patch(f"gear/{kits[0]['id']}/", quantity=50)
    assert [each["text"] for each in gm.get(url(veteran, "build/"))["warnings"] if each["rule"] == "Gear"] == [
        "Medical Kit was taken without paying. (2 times)",
        "48 × Medical Kit was taken without paying.",
    ]


def test_bad_gear_input_is_a_field_error(owner, mara):
    pistol = f"gear/{buy(owner, mara, 'Auto-Pistol')['id']}/"
    assert "“Auto-Pistol”" in errors(owner.post("gear/", 400, character=mara["id"], item="Auto-Pistal"))["item"]
    for quantity in (-1, 301):
        assert "quantity" in errors(owner.post("gear/", 400, character=mara["id"], item="Knife", quantity=quantity))
    for body in ({"loaded": 11}, {"quantity": 2}, {"spare": 1.5}, {"equipped": True, "stowed": True}):
        assert list(errors(owner.patch(pistol, 400, **body))) == list(body)[-1:]


def test_ammunition_with_no_listed_price_costs_the_house_value(gm, mara, house):
    launcher = gm.post("gear/", character=mara["id"], item="Dragonsbane Pulse Laser", free=True)
    house(unpriced_shot_cbills=7)

    bought = gm.post(f"gear/{launcher['id']}/reloads/")

    assert (launcher["reload_cost"], bought["reload_cost"], bought["spare"]) == (300, 105, 15)
    assert gm.sheet(mara)["cbills"] == 895


def test_names_that_start_with_the_search_come_first(owner):
    assert owner.get("book/items/?search=medi")["results"][0]["name"] == "Medical Kit"
