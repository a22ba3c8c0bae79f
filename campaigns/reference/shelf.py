"""Every rules table. The features' declarations are imported only when somebody first asks for one."""

from functools import cache
from importlib import import_module

from core.rulebook.shown import ShownTable, Topic

FEATURES = (
    "characters.sheet",
    "characters.stats",
    "combat.ranged",
    "combat.personal",
    "combat.movement",
    "combat.melee",
    "characters.health",
    "characters.care",
    "characters.building",
    "characters.abilities",
    "characters.affiliations",
    "characters.life_modules",
    "characters.standing",
    "characters.assets",
    "characters.gear",
    "characters.workshop",
    "characters.legality",
    "characters.warfare",
    "characters.suits",
    "combat.battle_armor",
    "characters.protomechs",
    "combat.protomechs",
    "combat.battles",
    "combat.gunnery",
    "combat.cards",
    "combat.battlefield",
    "characters.npcs",
    "characters.conversion",
    "creatures.blocks",
    "creatures.species",
    "creatures.designer",
    "creatures.animals",
    "creatures.mounts",
    "combat.instincts",
    "campaigns.downtime",
    "campaigns.units",
    "campaigns.hiring",
    "campaigns.contracts",
    "campaigns.hangar",
    "campaigns.landholds",
    "campaigns.league_links",
    "campaigns.refits",
    "campaigns.trinaries",
    "campaigns.missions",
    "combat.designs",
    "campaigns.worlds",
    "campaigns.journeys",
    "characters.power",
    "campaigns.adventures",
    "combat.battlelords",
)

# What a screen holds until its GM changes it: enough to run a fight.
USUAL_SCREEN = (
    "actions",
    "difficulty",
    "range",
    "cover",
    "attack-movement",
    "situations",
    "aimed-attacks",
    "shooting",
    "melee",
    "movement",
    "terrain",
    "after-a-hit",
    "injury-modifier",
    "hit-locations",
    "edge",
    "target-numbers",
    "odds",
)


@cache
def all_tables() -> dict[str, ShownTable]:
    declared = [table for feature in FEATURES for table in import_module(f"{feature}.reference").TABLES]
    return {table.key: table for topic in Topic for table in declared if table.topic is topic}
