"""Every house rule, gathered from the domains that use them."""

from typing import Any

from campaigns.adventures.rules.house import STYLE_OF_PLAY
from campaigns.checks.house import CHECKS
from campaigns.contracts.rules.house import CONTRACTS
from campaigns.downtime.rules.house import DOWNTIME
from campaigns.hangar.rules.house import HANGAR
from campaigns.hiring.rules.house import HIRING
from campaigns.journeys.house import JOURNEYS
from campaigns.landholds.rules.house import LANDHOLDS
from campaigns.league_links.rules.house import LEAGUE_BATTLES
from campaigns.maps.rules.house import MAPS
from campaigns.missions.rules.house import LEAGUE_MISSIONS
from campaigns.refits.rules.house import REFITS
from campaigns.trinaries.rules.house import LEAGUE
from campaigns.units.rules.house import PAY
from characters.abilities.rules.house import ABILITIES
from characters.assets.rules.house import ASSETS
from characters.building.rules.house import CREATION
from characters.care.house import CARE
from characters.gear.rules.house import DRESS, GEAR, POWER
from characters.gear.rules.ordnance import ROUNDS
from characters.health.rules.hero import HERO_MODE
from characters.health.rules.house import EDGE, WOUNDS
from characters.implants.rules.house import IMPLANT_RULES
from characters.life_modules.rules.house import LIFE_MODULES
from characters.protomechs.rules.house import PROTOMECHS
from characters.standing.rules.house import STANDING
from characters.stats.rules.house import SKILLS_AND_AGE, VEHICLES
from characters.suits.rules.house import BATTLE_ARMOR
from characters.warfare.rules.house import TOTAL_WARFARE
from characters.workshop.rules.house import WORKSHOP
from combat.battlefield.rules.house import BATTLEFIELD
from combat.battlelords.basics.rules.house import OTHER_GAMES
from combat.battlelords.basics.rules.values import HOUSE_VALUES
from combat.battles.rules.house import BATTLES
from combat.beasts.rules.house import BEASTS
from combat.cards.rules.house import BATTLE_CARDS
from combat.designs.rules.value import DESIGN_PRICES
from combat.gunnery.rules.house import GUNNERY
from combat.melee.rules.house import MELEE
from combat.personal.rules.house import COMBAT
from combat.ranged.rules.house import SHOOTING
from core.places.house import PLACES
from core.rulebook.house import HouseRules, Setting

GROUPS = (
    STYLE_OF_PLAY,
    CREATION,
    LIFE_MODULES,
    SKILLS_AND_AGE,
    ABILITIES,
    STANDING,
    CHECKS,
    COMBAT,
    SHOOTING,
    MELEE,
    BEASTS,
    PROTOMECHS,
    BATTLE_ARMOR,
    BATTLES,
    GUNNERY,
    BATTLEFIELD,
    BATTLE_CARDS,
    WOUNDS,
    HERO_MODE,
    CARE,
    EDGE,
    DOWNTIME,
    GEAR,
    WORKSHOP,
    POWER,
    ROUNDS,
    DRESS,
    TOTAL_WARFARE,
    ASSETS,
    IMPLANT_RULES,
    VEHICLES,
    DESIGN_PRICES,
    PAY,
    HIRING,
    CONTRACTS,
    HANGAR,
    LANDHOLDS,
    LEAGUE,
    LEAGUE_MISSIONS,
    REFITS,
    LEAGUE_BATTLES,
    PLACES,
    JOURNEYS,
    MAPS,
    OTHER_GAMES,
    HOUSE_VALUES,
)
SETTINGS = {setting.key: setting for group in GROUPS for setting in group.settings}


def settings_shown(house: HouseRules) -> list[Setting[Any]]:
    """Without those of a game that the table does not play."""
    return [setting for group in GROUPS if house.allows(group.needs) for setting in group.settings]
