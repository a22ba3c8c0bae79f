from characters.stats.rules.house import BASIC_TASKS, SKILL_BUNDLES
from core.rulebook.house import Group

CHECKS = Group("Checks", (SKILL_BUNDLES, BASIC_TASKS))
