from characters.assets.selectors import assets_afresh
from characters.identity.selectors import CHARACTERS
from tests.characters.support import breaches, queue, trait, unspent, url
from tests.support import errors, rules_named, stored_rows


def printed_debt(character):
    return dict(assets_afresh(CHARACTERS.get(pk=character["id"])).printed)["Owed to ComStar"]


def test_a_machine_above_certification_hinders_its_own_skill(owner, mara, make):
    atlas = owner.post("vehicles/", character=mara["id"], name="Atlas", type="mech", weight="Assault")
    plain, heavy, other = (
        owner.post(url(mara, "odds/"), **options)
        for options in (
            {"skill": "Piloting/'Mech"},
            {"skill": "Piloting/'Mech", "vehicle": atlas["id"]},
            {"skill": "Perception", "vehicle": atlas["id"]},
        )
    )

    assert heavy["modifiers"] == [
        *plain["modifiers"],
        {"label": "Assault BattleMech, certified up to medium", "value": -2},
    ]
    assert "certified" not in str(other)
    assert rules_named(atlas) == breaches(owner, mara) == ["Vehicle"]
    assert "vehicle" in errors(owner.post(url(make(), "odds/"), 400, skill="Piloting/'Mech", vehicle=atlas["id"]))
    assert "weight" in errors(owner.patch(f"vehicles/{atlas['id']}/", 400, type="Conventional fighter"))
    owner.patch(f"vehicles/{atlas['id']}/", tenure="borrowed")
    assert breaches(owner, mara) == []


def test_assets_are_as_private_as_the_sheet(owner, fellow, veteran, wolverine, borrow):
    loan = borrow(owner)

    for kind, row in (("vehicles", wolverine), ("loans", loan)):
        assert (fellow.get(f"{kind}/")["count"], owner.get(f"{kind}/")["count"]) == (0, 1)
        fellow.get(f"{kind}/{row['id']}/", 404)
    borrow(fellow, 404)
    fellow.post("loans/odds/", 404, vehicle=wolverine["id"])
    fellow.post(f"loans/{loan['id']}/repay/", 404)
    assert "Wolverine" not in str(fellow.get("journal/"))
    owner.post(f"loans/{loan['id']}/repossess/", 403)
    owner.post(url(veteran, "equipment-rating/"), 403, tp=6)
    borrow(owner, 403, lender_skill=0)


def test_a_player_who_makes_a_machine_worth_more_waits_for_the_gm(gm, owner, wolverine):
    owner.patch(f"vehicles/{wolverine['id']}/", name="Wolvie")
    assert queue(gm) == []

    assert owner.patch(f"vehicles/{wolverine['id']}/", clan_tech=True)["lien"] == 187_500
    assert queue(gm) == ["Mara Okonkwo"]


def test_a_replacement_is_of_the_certified_class_or_random(owner, veteran, wolverine):
    before, route = stored_rows(), f"vehicles/{wolverine['id']}/replace/"
    for options, weight in (
        ({"dice": {"replacement": 4}}, "medium"),
        ({"dice": {"replacement": 4}, "heaviest": "light"}, "light"),
        ({"dice": {"replacement": 3, "weight": 6}}, "assault"),
    ):
        new = owner.post(route, **options)
        assert [(each["weight"], each["tenure"]) for each in owner.get("vehicles/")["results"]] == [
            (weight, "assigned")
        ]
        assert new["rolls"][0]["tn"] == 8
        owner.undo(new)
    assert stored_rows() == before


def test_the_gm_changes_the_equipment_rating_for_no_xp(gm, veteran):
    for tp, rating in ((3, "Inner Sphere A"), (-1, "Inner Sphere F"), (0, "Inner Sphere D")):
        assert gm.post(url(veteran, "equipment-rating/"), tp=tp)["equipment_rating"]["rating"] == rating
        assert unspent(gm, veteran) == 500


def test_a_loan_is_paid_into_the_purse_falls_due_by_date_and_is_paid_off(owner, veteran, wolverine, borrow, go_to):
    purse, odds = owner.sheet(veteran)["cbills"], owner.post("loans/odds/", vehicle=wolverine["id"])
    loan = borrow(owner, amount="24,000")
    route = f"loans/{loan['id']}/"

    assert (odds["amount"], 0 < odds["chance"] < odds["negotiation"]["chance"]) == (125_000, True)
    assert (loan["months"], loan["instalment"], loan["next_date"], loan["warnings"]) == (24, 1000, "3067-04-01", [])
    assert owner.sheet(veteran)["cbills"] == purse + 24_000
    go_to("3067-06-15")
    assert owner.sheet(veteran)["assets"]["loans"][0]["due"] == 3000
    assert printed_debt(veteran) == "24,000 C-bills, at 1,000 a month until 1 March 3069, with 3,000 due now"
    assert (owner.post(f"{route}repay/")["due"], owner.get(route)["owed"]) == (0, 21_000)
    for amount in (21_001, 0, -5):
        assert "amount" in errors(owner.post(f"{route}repay/", 400, amount=amount))
    assert owner.post(f"{route}repay/", in_full=True)["state"] == "repaid"
    owner.post(f"{route}repay/", 409)
    assert owner.sheet(veteran)["cbills"] == purse


def test_a_tie_is_a_refusal_and_breaking_the_lien_rules_goes_to_the_gm(gm, owner, wolverine, borrow):
    odds = owner.post("loans/odds/", vehicle=wolverine["id"], modifiers=[{"value": 4}])
    dice = {"negotiation": odds["negotiation"]["needs"], "investigation": odds["investigation"]["needs"]}
    refused = borrow(owner, modifiers=[{"value": 4}], dice=dice)

    assert (refused["state"], [roll["margin"] for roll in refused["rolls"]], queue(gm)) == ("refused", [0, 0], [])
    assert "asked again" in str(borrow(owner, lender="comstar")["warnings"])
    texts = str(borrow(owner, lender="Bank", amount=125_001)["warnings"])
    assert ("at most 125,000" in texts, "paid off before" in texts, len(queue(gm))) == (True, True, 1)


def test_a_default_takes_the_machine_and_leaves_a_bloodmark(gm, owner, veteran, wolverine, borrow, go_to, house):
    house(loan_interest=True)
    loan = borrow(owner, amount=1000, dice={"negotiation": [6] * 5, "investigation": 3, "term": 1, "interest": 10})
    go_to("3067-05-01")
    before, route = stored_rows(), f"loans/{loan['id']}/"
    gm.undo(gm.post(f"{route}repossess/"))
    assert stored_rows() == before

    assert gm.post(f"{route}repossess/", dice={"bloodmark": 6})["due"] == 1210
    assert (trait(gm, veteran, "Bloodmark/ComStar")["tp"], unspent(gm, veteran)) == (-5, 500)
    owner.post(url(veteran, "odds/"), 400, skill="Piloting/'Mech", vehicle=wolverine["id"])
    owner.post(f"vehicles/{wolverine['id']}/replace/")
    assert printed_debt(veteran) == "1,210 C-bills, all due now"
    owner.post(f"{route}repay/")
    assert not owner.get(f"vehicles/{wolverine['id']}/")["repossessed"]


def test_a_loan_needs_a_calendar(outsider):
    loner = outsider.post("characters/", name="Loner")
    tank = outsider.post("vehicles/", character=loner["id"], name="T", type="Tank", weight="light", tenure="owned")

    assert "calendar" in str(outsider.post("loans/", 409, vehicle=tank["id"], lender="Bank"))
