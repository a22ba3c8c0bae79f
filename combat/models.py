"""Django looks for an app's models here. Each is defined in its feature."""

from combat.beasts.models import Dose
from combat.encounters.models import Combatant, Encounter, Mark
from combat.personal.models import Action, Hit

__all__ = ["Action", "Combatant", "Dose", "Encounter", "Hit", "Mark"]
