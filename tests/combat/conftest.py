"""The fight of the API's documentation: Mara with a pistol, against a pirate in flak."""

import pytest

from tests.combat.fights import Fight


@pytest.fixture
def fight(gm, campaign):
    return Fight(gm, campaign)


@pytest.fixture
def pistol(gm, mara):
    return gm.post("gear/", character=mara["id"], item="Auto-Pistol", equipped=True)


@pytest.fixture
def pirate(gm, campaign):
    scores = {"STR": 4, "BOD": 6, "RFL": 4, "DEX": 4, "INT": 4, "WIL": 4, "CHA": 4, "EDG": 3}
    build = {"skills": {"small arms": 1}, "traits": {"Good Hearing": 1}, "attributes": scores}
    return gm.post("characters/", name="Pirate", campaign=campaign["id"], kind="npc", **build)


@pytest.fixture
def jacket(gm, pirate):
    return gm.post("gear/", character=pirate["id"], item="Flak Jacket", equipped=True, free=True)


@pytest.fixture
def hero(fight, mara, pistol):
    return fight.add(mara, side="Lancers")


@pytest.fixture
def foe(fight, pirate, jacket):
    return fight.add(pirate, side="Pirates")


@pytest.fixture
def guards(fight):
    return fight.add("3 guards")["added"]
