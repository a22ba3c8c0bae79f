"""Fighters made from real sheets, with no database."""

from dataclasses import replace
from uuid import uuid4

from characters.gear.rules import kit
from characters.gear.rules.book import ITEMS
from characters.health.rules.ailments import AILMENTS
from characters.health.rules.injuries import inflict
from characters.health.rules.vitality import Condition, health_of
from characters.sheet.rules import Sheet
from characters.stats.rules import refs
from characters.stats.rules.book import ATTRIBUTES
from characters.stats.rules.profile import Holding, derive
from combat.fighters.rules.makings import Makings
from combat.fighters.rules.stance import Stance
from combat.melee.rules.exchange import Melee, MeleeSetup
from combat.personal.rules.attacks import SITUATIONS
from combat.ranged.rules.shots import Shot, ShotSetup
from core.rulebook.house import HouseRules

LEVEL_XP = (20, 30, 50, 80, 120, 170, 230)
TRAINED = {"Small Arms": 0, "Martial Arts": 0, "Melee Weapons": 0}
STANDING = Stance()


def fighter(*gear, stance=STANDING, suit=None, **build):
    return Makings(sheet(*gear, **build), suit=suit).fighter("Fighter", stance)


def sheet(*gear, skills=(), traits=(), specialty="", house=(), condition=(), injuries=(), **scores):
    """An ordinary adult with level 0 in the fighting skills, and with all of `gear` equipped and loaded."""
    rules = HouseRules(dict(house))
    holdings = [Holding(refs.attribute(each.key), 100 * scores.get(each.key, 4)) for each in ATTRIBUTES]
    for name, level in (TRAINED | dict(skills)).items():
        holdings.append(Holding(refs.skill(name), LEVEL_XP[level], specialty=specialty))
    holdings += [Holding(refs.trait(name), 100 * tp) for name, tp in dict(traits).items()]
    profile = derive(holdings, rules)
    owned = tuple(_equipped(ITEMS.find(name), profile) for name in gear)
    hurts = tuple(inflict(AILMENTS[key], 4, side) for key, side in injuries)
    health = health_of(profile, Condition(**dict(condition)), injuries=hurts)
    return Sheet(profile, health, owned)


def _equipped(item, profile):
    shots, ranges = kit.capacity_of(item, profile.house), kit.ranges_of(item, profile)
    return kit.Possession(uuid4(), item, equipped=True, loaded=shots, capacity=shots, ranges=ranges)


def emptied(armed):
    return replace(armed, arms=(replace(armed.arms[0], shots_left=0), *armed.arms[1:]))


def attack(attacker, target=None, situations=(), **setup):
    """With the attacker's first weapon, or their fists."""
    chosen = [SITUATIONS[key] for key in situations]
    kind, takes = (Melee, MeleeSetup) if attacker.arms[0].melee else (Shot, ShotSetup)
    return kind(attacker, attacker.arms[0], target or fighter(), takes(situations=chosen, **setup))


def shot(target=None, **setup):
    return attack(fighter("Auto-Pistol"), target, **setup)


def terms(check):
    return {modifier.label: modifier.value for modifier in check.modifiers if modifier.value}
