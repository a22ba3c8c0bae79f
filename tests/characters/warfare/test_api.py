from tests.characters.support import buy, url


def test_the_catalogue_is_converted_by_the_campaigns_formula(gm, outsider, campaign):
    route, at_table = "book/total-warfare/laser-rifle/", f"?campaign={campaign['id']}"
    gm.patch(f"campaigns/{campaign['id']}/", house_rules={"infantry_formula": "written"})
    assert [gm.get(route + query)["weapon"]["damage"] for query in ("", at_table)] == [0.28, 0.36]
    outsider.get(route + at_table, 404)
    gm.get("book/total-warfare/medical-kit/", 404)


def test_a_homebrew_weapon_is_converted_and_an_override_loses_the_printed_value(gm, campaign):
    gm.post("homebrew/", campaign=campaign["id"], kind="weapon", name="Vintage Pistol (Automatic)", cells={"bd": "4"})
    pistol = gm.get(f"book/total-warfare/vintage-pistol-automatic/?campaign={campaign['id']}")
    assert (pistol["weapon"]["damage"], pistol["weapon"]["loads"][0]["printed"]) == (0.13, None)
    assert pistol["homebrew"]


def test_an_owned_item_is_converted_for_its_owner_alone(owner, outsider, mara):
    route = f"gear/{buy(owner, mara, 'Ballistic Plate Suit')['id']}/total-warfare/"
    assert owner.get(route)["armor"]["code"] == "2E"
    assert "(4 + 6 + 5 + 4) ÷ 10" in owner.browser.get(f"/{route}").text
    outsider.get(route, 404)


def test_the_pilot_card_has_abilities_weapons_and_armor_and_prints(gm, owner, outsider, mara):
    gm.post("abilities/", character=mara["id"], ability="Golden Goose", xp=0)
    buy(owner, mara, "Vintage Assault Rifle")
    buy(owner, mara, "Flak Vest", equipped=True)
    card = owner.get(url(mara, "pilot-card/"))
    assert [each["figure"] for each in card["abilities"][0]["effects"]] == ["+1", "+2", "−2 hexes"]
    assert (card["weapons"][0]["weapon"]["damage"], card["armor"]["armor"]["divisor"]) == (0.17, 1)
    assert owner.client.get(f"/api/v1/{url(mara, 'pilot-card/print/')}").content.startswith(b"%PDF")
    outsider.get(url(mara, "pilot-card/"), 404)
    odds = owner.post(url(mara, "odds/"), skill="Gunnery/Aerospace", circumstances=["Bombing"])
    assert {"label": "Golden Goose, bombing", "value": 2} in odds["modifiers"]


def test_a_forward_observer_spots_for_another_but_an_npc_only_through_the_gm(gm, owner, campaign, mara):
    spotter = gm.post("characters/", name="Isaac", campaign=campaign["id"], kind="npc", skills={"Artillery": 7})
    gm.post("abilities/", character=spotter["id"], ability="Forward Observer", xp=0)
    shot = {"skill": "Artillery", "spotter": spotter["id"], "circumstances": ["Adjusting fire"]}
    terms = gm.post(url(mara, "odds/"), **shot)["modifiers"]
    assert [each["value"] for each in terms if "Observer" in each["label"]] == [3, 2]
    owner.post(url(mara, "odds/"), 400, **shot)
