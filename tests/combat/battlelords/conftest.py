import pytest


@pytest.fixture
def enlist(gm, campaign, house):
    """Turns the game on, and adds fighters: the GM's, unless `by` is a player."""
    house(battlelords=True)

    def enlist(name="Brakk", by=gm, **figures):
        return by.post("battlelords/fighters/", campaign=campaign["id"], name=name, **{"body_points": 20} | figures)

    return enlist
