import pytest


@pytest.fixture
def ines(fellow, campaign):
    return fellow.post("characters/", name="Ines", campaign=campaign["id"], template="Sniper")


@pytest.fixture
def guard(gm, campaign):
    """An NPC whom the players do not know. Perception is 2D6+2 against 7."""
    stats = {"skills": {"Perception": 2}, "attributes": {"INT": 4, "STR": 5}}
    return gm.post("characters/", name="Guard", campaign=campaign["id"], kind="npc", **stats)


@pytest.fixture
def call(gm, campaign):
    def make(*characters, status=201, **options):
        chosen = {"characters": [each["id"] for each in characters]} if characters else {}
        return gm.post("calls/", status, campaign=campaign["id"], **chosen, **options)

    return make
