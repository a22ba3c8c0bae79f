"""The nameless NPCs that a fight makes do not pile up in the campaign."""


def npc_names(gm):
    return [each["name"] for each in gm.get("characters/?kind=npc")["results"]]


def test_they_say_which_fight_they_are_from_and_stay_off_the_roster(gm, campaign, guards):
    roster = f"/campaigns/{campaign['id']}/characters/"

    assert gm.get(f"characters/{guards[2]['character']}/")["concept"] == "Guard from Fuel depot"
    assert "<b>Guard 1" not in gm.browser.get(roster).content.decode()
    assert "<b>Guard 1" in gm.browser.get(roster, {"extras": 1}).content.decode()


def test_they_go_with_their_encounter_unless_named_or_in_another(gm, campaign, guards, foe):
    gm.patch(f"characters/{guards[0]['character']}/", name="Sergeant Voss")
    later = gm.post("encounters/", campaign=campaign["id"], name="Later")
    gm.post("combatants/", encounter=later["id"], character=guards[1]["character"])

    gm.delete(f"encounters/{foe['encounter']}/")
    assert npc_names(gm) == ["Guard 2", "Pirate", "Sergeant Voss"]

    gm.undo({"entry": gm.get("journal/")["results"][0]["id"]})
    assert npc_names(gm) == ["Guard 2", "Guard 3", "Pirate", "Sergeant Voss"]
