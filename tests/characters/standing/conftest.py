import pytest

from tests.characters.standing.support import STEINER
from tests.characters.support import url


@pytest.fixture
def hauptmann(owner, make):
    """A Lyran officer and baroness, still being built."""
    ines = make(affiliation=STEINER, gender="female", traits={"Rank": 3, "Title": 6})
    owner.post("skills/", character=ines["id"], name="Officer field")
    return ines


@pytest.fixture
def npc(gm, campaign):
    return lambda **values: gm.post(
        "characters/", **{"name": "Kai", "campaign": campaign["id"], "kind": "npc"} | values
    )


@pytest.fixture
def choose(owner):
    return lambda character, status=200, /, **values: owner.patch(url(character, "standing/"), status, **values)
