import pytest

from tests.characters.standing.support import OFFICER_FIELD, STEINER
from tests.characters.support import url


@pytest.fixture
def hauptmann(make):
    """A Lyran officer and baroness, still being built."""
    skills = dict.fromkeys(OFFICER_FIELD, 0)
    return make(affiliation=STEINER, gender="female", traits={"Rank": 3, "Title": 6}, skills=skills)


@pytest.fixture
def npc(gm, campaign):
    return lambda **values: gm.post(
        "characters/", **{"name": "Kai", "campaign": campaign["id"], "kind": "npc"} | values
    )


@pytest.fixture
def choose(owner):
    return lambda character, status=200, /, **values: owner.patch(url(character, "standing/"), status, **values)
