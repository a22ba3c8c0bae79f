"""Django looks for an app's models here. Each is defined in its feature."""

from characters.experience.models import XpAward
from characters.gear.models import Gear
from characters.health.models import Vitals
from characters.identity.models import Breach, Character
from characters.life_modules.models import LifeStage
from characters.stats.models import Stat, XpLine

__all__ = ["Breach", "Character", "Gear", "LifeStage", "Stat", "Vitals", "XpAward", "XpLine"]
