import pytest

from creatures.species.rules import COMPENDIUM
from tests.combat.fights import ENDURED


@pytest.mark.one_database
def test_creatures_join_by_species_and_fight_under_the_same_rules(gm, fight, foe):
    first, second = fight.add(species=COMPENDIUM.find("Black Reaper").id, count=2)["added"]
    assert (first["name"], second["name"]) == ("Black Reaper 1", "Black Reaper 2")
    assert first["condition"]["damage_capacity"] == 10

    bite = fight.act("melee", first, foe, dice=ENDURED | {"attack": [2, 2], "defence": [1, 2]})

    assert (bite["success"], bite["damage"]) == (True, 8)
    assert gm.get(f"characters/{first['character']}/", 404)
