"""The lists of a fighter's page, with the chance of each roll that they offer."""

from typing import Any

from combat.battlelords.basics.rules.kinds import Hazard, Location
from combat.battlelords.fighters.rules import chances, power
from combat.battlelords.fighters.rules.fighter import Armor, Fighter, Weapon
from combat.battlelords.fighters.rules.wearing import overlaps
from combat.battlelords.sheets import lines


def cards_of(fighter: Fighter) -> dict[str, Any]:
    return {
        "skills": [(name, level, chances.skill_check(fighter, name)) for name, level in fighter.skills.items()],
        "survival": [(each, fighter.survival.get(each, 0), chances.survival(fighter, each)) for each in Hazard],
        "weapons": [_weapon(fighter, each) for each in fighter.weapons],
        "unarmed": chances.unarmed_attack(fighter),
        "armor": [_armor(each) for each in fighter.armor],
        "overlaps": list(overlaps(fighter)),
        "matrices": [(each, power.cost(fighter, each), lines.matrix(each)) for each in fighter.matrices],
        "skill_names": sorted({chances.UNARMED_SKILL, "Paramedic", *(each.skill for each in fighter.weapons)} - {""}),
    }


def _weapon(fighter: Fighter, weapon: Weapon) -> dict[str, Any]:
    reaches = enumerate(lines.BRACKET_RANGES, 1)
    return {
        "weapon": weapon,
        "about": lines.weapon(weapon),
        "load": lines.load(weapon),
        "brackets": [(number, reach, chances.attack(fighter, weapon, number)) for number, reach in reaches],
    }


def _armor(piece: Armor) -> dict[str, Any]:
    parts = dict.fromkeys(each.part + ("s" if each.part != each else "") for each in Location if each in piece.covers)
    return {
        "piece": piece,
        "covers": ", ".join(parts),
        "threshold": max((cover.threshold for cover in piece.covers.values()), default=0),
        "survival": [(each, chances.armor_survival(piece, each)) for each in piece.survival if each != Hazard.MENTAL],
    }
