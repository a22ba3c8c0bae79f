"""Django looks for an app's models here. Each is defined in its feature."""

from combat.encounters.models import Combatant, Encounter
from combat.personal.models import Hit

__all__ = ["Combatant", "Encounter", "Hit"]
