"""Every house rule, gathered from the domains that use them."""

from characters.abilities.rules.house import ABILITIES
from characters.assets.rules.house import ASSETS
from characters.building.rules.house import CREATION
from characters.gear.rules.house import GEAR
from characters.health.rules.house import EDGE, WOUNDS
from characters.life_modules.rules.house import LIFE_MODULES
from characters.standing.rules.house import STANDING
from characters.stats.rules.house import SKILLS_AND_AGE, VEHICLES
from combat.personal.rules.house import COMBAT

GROUPS = (CREATION, LIFE_MODULES, SKILLS_AND_AGE, ABILITIES, STANDING, COMBAT, WOUNDS, EDGE, GEAR, ASSETS, VEHICLES)
SETTINGS = {setting.key: setting for group in GROUPS for setting in group.settings}
