"""Every house rule, gathered from the domains that use them."""

from characters.building.rules.house import CREATION
from characters.gear.rules.house import GEAR
from characters.health.rules.house import EDGE, WOUNDS
from characters.stats.rules.house import SKILLS_AND_AGE, VEHICLES
from combat.personal.rules.house import COMBAT

GROUPS = (CREATION, SKILLS_AND_AGE, COMBAT, WOUNDS, EDGE, GEAR, VEHICLES)
SETTINGS = {setting.key: setting for group in GROUPS for setting in group.settings}
