import pytest

from tests.characters.support import url


@pytest.fixture
def veteran(gm, mara):
    """Mara, approved and with 500 XP to spend."""
    gm.post(url(mara, "approve/"))
    gm.post(url(mara, "awards/"), xp=500)
    return mara


@pytest.fixture
def make(owner, campaign):
    """Makes a points-only character of the owner's."""
    return lambda **values: owner.post("characters/", **{"name": "Ines", "campaign": campaign["id"], **values})
