import pytest


def labels(odds):
    return {each["label"]: each["value"] for each in odds["modifiers"]}


@pytest.mark.one_database
def test_a_forward_observer_on_the_gunners_side_guides_indirect_artillery(gm, campaign, fight, hero, foe):
    isaac = gm.post("characters/", name="Isaac", campaign=campaign["id"], kind="npc", skills={"Artillery": 7})
    gm.post("abilities/", character=isaac["id"], ability="Forward Observer", xp=0)
    spotter = fight.add(isaac, side="Lancers")
    shot = {"weapon": fight.give(hero, "Mortar, Light", free=True)["id"], "range_m": 90}
    term = "Forward Observer, spotting"
    assert labels(fight.odds("shoot", hero, foe, sight="indirect", **shot))[term] == 3
    assert term not in labels(fight.odds("shoot", hero, foe, **shot))
    fight.edit(spotter, side="Pirates")
    assert term not in labels(fight.odds("shoot", hero, foe, sight="indirect", **shot))


def test_the_cover_of_a_town_is_offered_only_against_a_guerrillas_squad(gm, fight, hero, foe, pirate):
    fight.line_up(hero, foe)
    assert "urban-guerrilla" not in gm.browser.get(f"/{fight.path}").text
    gm.post("abilities/", character=pirate["id"], ability="Urban Guerrilla", xp=0)
    assert "urban-guerrilla" in gm.browser.get(f"/{fight.path}").text
    odds = fight.odds("shoot", hero, foe, situations=["urban-guerrilla"])
    assert labels(odds)["Urban Guerrilla's squad in a town"] == -1
