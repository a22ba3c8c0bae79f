import pytest


@pytest.fixture
def unit(gm, campaign):
    """The book's company: twelve MechWarriors with a Reputation of 3, and nobody to lead them."""
    unit = gm.post("units/", campaign=campaign["id"], name="Grey Lancers", reputation_xp=300, treasury=100_000)
    gm.post("personnel/", unit=unit["id"], role="MechWarrior", count=12)
    return unit


@pytest.fixture
def advance(gm, campaign):
    return lambda to, **options: gm.post(f"campaigns/{campaign['id']}/advance/", to=to, **options)
