"""The three kinds of thing that a fighter takes from the armory."""

from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from combat.battlelords.armory import racks
from combat.battlelords.fighters.models import Battlelord, BattlelordArmor, BattlelordMatrix, BattlelordWeapon

MOST_CARRIED = 100

Carried = BattlelordWeapon | BattlelordArmor | BattlelordMatrix


@dataclass(frozen=True)
class Kit:
    rack: racks.Rack
    model: type[Carried]

    @property
    def key(self) -> str:
        """What routes call its id."""
        return f"carried_{self.rack.noun}_id"

    @property
    def rows(self) -> QuerySet[Any]:
        return self.model._default_manager.filter(archived=False).select_related("fighter__campaign")

    def new(self, fighter: Battlelord, figures: racks.Figures) -> Carried:
        """Not yet saved. A weapon comes loaded."""
        if self.model is BattlelordWeapon:
            figures = {"rounds": figures.get("quantity"), **figures}
        return self.model(fighter=fighter, **figures)


WEAPONS = Kit(racks.WEAPONS, BattlelordWeapon)
ARMOR = Kit(racks.ARMOR, BattlelordArmor)
MATRICES = Kit(racks.MATRICES, BattlelordMatrix)
KITS = (WEAPONS, ARMOR, MATRICES)
