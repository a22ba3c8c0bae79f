from tests.characters.support import queue, trait, unspent
from tests.support import errors, named, rules_named, stored_rows


def left(user, character):
    return {name: quota["left"] for name, quota in user.sheet(character)["assets"]["wealth"]["quotas"].items()}


def test_checks_start_off(owner, veteran):
    assert owner.sheet(veteran)["assets"]["wealth"] is None
    assert "house rules" in str(owner.post("purchases/", 409, character=veteran["id"], item="Knife"))


def test_an_item_is_found_then_afforded_and_costs_no_cbills(gm, owner, fellow, mara, spend):
    before, purse = stored_rows(), owner.sheet(mara)["cbills"]
    odds = owner.post("purchases/odds/", character=mara["id"], item="Auto-Pistol", world_tech="F")
    bought = spend(item="Auto-Pistol", world_tech="F", dice={"equipped": odds["equipped"]["needs"], "wealth": 6})

    assert (odds["category"], odds["wealth"]["needs"]) == ("minor", 6)
    assert (bought["outcome"], [roll["name"] for roll in bought["rolls"]]) == ("bought", ["equipped", "wealth"])
    assert (owner.sheet(mara)["cbills"], left(owner, mara)["minor"], queue(gm)) == (purse, 23, [])
    assert named(owner.get("gear/?search=auto")["results"], "Auto-Pistol")["loaded"] > 0
    assert "one minor expense, and nothing from the purse" in str(owner.get(f"journal/{bought['entry']}/"))
    assert fellow.get("purchases/")["count"] == 0
    fellow.post("purchases/odds/", 404, character=mara["id"], item="Knife")
    owner.undo(bought)
    assert stored_rows() == before


def test_a_failure_uses_no_quota_but_stands_for_the_month(owner, mara, spend, go_to):
    lost = spend(item="Laser Rifle", dice={"equipped": 2})
    poor = spend(name="Passage", price=5000, dice={"wealth": 5})

    assert (lost["outcome"], len(lost["rolls"]), poor["outcome"]) == ("not_found", 1, "unaffordable")
    assert left(owner, mara)["minor"] == 24
    assert rules_named(spend(name="passage", price=5000, dice={"wealth": 5})) == ["Second try"]
    go_to("3067-04-01")
    assert rules_named(spend(name="Passage", price=5000, dice={"wealth": 6})) == []


def test_a_fumble_lowers_wealth_and_a_wide_margin_waits_for_the_gm(gm, owner, mara, spend):
    xp = unspent(owner, mara)
    spend(name="Dinner", price=20, dice={"wealth": [1, 1]})
    assert trait(owner, mara, "Wealth")["tp"] == 7

    assert not spend(name="Dinner", price=20, dice={"wealth": 10})["gain_waits"]
    route = f"purchases/{spend(name='Dinner', price=20, dice={'wealth': 11})['id']}/gain/"
    owner.post(route, 403, confirm=True)
    assert trait(owner, mara, "Wealth")["tp"] == 7
    gm.post(route, confirm=True)
    gm.post(route, 409, confirm=True)
    assert (trait(owner, mara, "Wealth")["tp"], unspent(owner, mara)) == (8, xp)


def test_wealth_falls_through_nothing_to_minus_one_and_no_further(gm, make, house):
    house(wealth_checks=True)
    ines = make()
    gm.post(f"characters/{ines['id']}/approve/")
    for _ in range(2):
        gm.post("purchases/", character=ines["id"], name="Tea", price=1, dice={"wealth": 2})

    assert trait(gm, ines, "Wealth")["xp"] == -100


def test_an_extreme_spend_interrupts_a_plan_which_takes_a_roll_to_restart(owner, mara, spend, go_to):
    plan = spend(name="Villa", price=1_000_000, dice={"wealth": 10})
    route = f"purchases/{plan['id']}/"
    go_to("3067-06-20")
    assert (plan["months"], left(owner, mara)["major"]) == (20, 0)
    owner.post(f"{route}resume/", 409)

    ransom = spend(name="Ransom", price=200_000, category="extreme")
    assert (ransom["rolls"], trait(owner, mara, "Wealth")["tp"], owner.get(route)["unpaid"]) == ([], 7, 800_000)
    assert left(owner, mara) == {"trivial": 30, "minor": 0, "moderate": 0, "major": 0, "extreme": 0}
    go_to("3067-07-01")
    assert left(owner, mara)["major"] == 1
    again = owner.post(f"{route}resume/", dice={"wealth": 11})
    assert (again["months"], owner.get(route)["unpaid"]) == (29, 0)

    purse = owner.sheet(mara)["cbills"]
    owner.post(f"purchases/{again['id']}/settle/")
    sheet = owner.sheet(mara)
    assert (purse - sheet["cbills"], sheet["assets"]["wealth"]["plans"]) == (771_875, [])


def test_the_purse_can_pay_for_what_an_equipped_check_finds(owner, mara, spend):
    purse = owner.sheet(mara)["cbills"]
    spend(name="Scanner", price=300, rating="C/B/A", category="purse", dice={"equipped": 8})

    assert owner.sheet(mara)["cbills"] == purse - 300
    assert rules_named(spend(name="Laser", price=1, rating="F/F/F", category="purse", at_hand=True)) == ["Equipped"]
    for field, values in {
        "price": {"name": "Thing"},
        "name": {"price": 5},
        "rating": {"name": "Thing", "price": 5, "rating": "Z"},
        "item": {"item": "Knife", "price": 1},
    }.items():
        assert field in errors(spend(400, **values))
