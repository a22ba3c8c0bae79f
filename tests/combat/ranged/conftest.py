import pytest


@pytest.fixture
def place(fight):
    """Puts combatants on the sketch, each given as (combatant, x, y)."""
    return lambda *placed: [fight.edit(combatant, x_m=x, y_m=y) for combatant, x, y in placed]


@pytest.fixture
def rifle(fight, hero):
    return fight.give(hero, "Rifle (Automatic)", free=True)


@pytest.fixture
def grenade(fight, hero):
    return fight.give(hero, "Grenade, Micro", free=True, quantity=3)
