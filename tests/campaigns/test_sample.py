def test_sample_has_a_party_and_a_fight_under_way(gm):
    sample = gm.post("campaigns/sample/")

    party = gm.get(f"characters/?campaign={sample['id']}&kind=pc")["results"]
    (fight,) = gm.get(f"encounters/?campaign={sample['id']}")["results"]
    combatants = gm.get(f"encounters/{fight['id']}/")["combatants"]

    assert [character["status"] for character in party] == ["approved"] * 3
    assert all(character["xp"]["unspent"] >= 0 for character in party)
    assert fight["turn"] == 1
    assert [each["name"] for each in combatants if each["condition"]["damage"]] == ["Pirate 1"]
