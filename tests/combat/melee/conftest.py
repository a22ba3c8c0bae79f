import pytest

from tests.combat.melee.bouts import MASTERY


@pytest.fixture
def enter(gm, campaign, fight):
    """Adds an NPC whose margin is the dice less 4."""

    def enter(name, *gear, skills=()):
        scores = {"STR": 6, "BOD": 6, "RFL": 4, "DEX": 4, "INT": 4, "WIL": 6, "CHA": 4, "EDG": 3}
        build = {"skills": MASTERY | dict(skills), "attributes": scores}
        combatant = fight.add(gm.post("characters/", name=name, campaign=campaign["id"], kind="npc", **build))
        for item in gear:
            fight.give(combatant, item, free=True)
        return combatant

    return enter


@pytest.fixture
def ben(enter):
    return enter("Ben")


@pytest.fixture
def brian(enter):
    return enter("Brian")
