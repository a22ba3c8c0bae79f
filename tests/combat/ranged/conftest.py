from uuid import UUID

import pytest

from combat.encounters.models import Combatant
from core.journal.change import changing


@pytest.fixture
def place(gm, campaign):
    """Puts combatants on the sketch in one step, each given as (combatant, x, y)."""

    def put(*placed, **values):
        with changing(gm.user, UUID(campaign["id"])) as change:
            for combatant, x, y in placed:
                change.update(Combatant.objects.get(pk=combatant["id"]), x_m=x, y_m=y, **values)
            change.describe("Placed")

    return put


@pytest.fixture
def rifle(fight, hero):
    return fight.give(hero, "Rifle (Automatic)", free=True)


@pytest.fixture
def grenade(fight, hero):
    return fight.give(hero, "Grenade, Micro", free=True, quantity=3)
