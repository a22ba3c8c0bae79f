"""What a fighter rolls against."""

from combat.battlelords.basics.rules.kinds import Hazard, Location, WeaponType
from combat.battlelords.fighters.rules.fighter import Armor, Fighter, Weapon
from core.dice.modifiers import Modifier
from core.dice.percentile import Percentile

SKILL_BASE = 50
SKILL_STEP = 10
COMBAT_STEP = 4
UNARMED_BASE = 50
UNARMED_SKILL = "Hand-to-Hand"
BRACKET_ENDS = (5, 15, 25, 50, 150, 300, 750, 2000)


def bracket_at(metres: float) -> int | None:
    return next((number for number, end in enumerate(BRACKET_ENDS, 1) if metres <= end), None)


def skill_check(fighter: Fighter, skill: str) -> Percentile:
    level = fighter.level(skill)
    return Percentile(skill, (Modifier("Base", SKILL_BASE),)).plus(
        Modifier(f"Level {level}", SKILL_STEP * level), *fighter.penalties
    )


def attack(fighter: Fighter, weapon: Weapon, bracket: int) -> Percentile | None:
    """None where the weapon does not reach."""
    base = weapon.brackets[bracket - 1]
    if base is None:
        return None
    check = Percentile(weapon.name, (Modifier(f"Bracket {bracket}", base),), weapon.malfunction)
    if weapon.type is WeaponType.HAND:
        return check.plus(hand_attack_bonus(fighter, weapon.skill), *fighter.penalties)
    return check.plus(
        _skill_term(fighter, weapon.skill), Modifier("Attribute bonus", fighter.attribute_bonus), *fighter.penalties
    )


def unarmed_attack(fighter: Fighter) -> Percentile:
    return Percentile("Unarmed", (Modifier("Base", UNARMED_BASE),)).plus(
        hand_attack_bonus(fighter, UNARMED_SKILL), *fighter.penalties
    )


def hand_attack_bonus(fighter: Fighter, skill: str) -> Modifier:
    if fighter.hand_attack_bonus is None:
        return _skill_term(fighter, skill)
    return Modifier("Hand attack bonus", fighter.hand_attack_bonus)


def _skill_term(fighter: Fighter, skill: str) -> Modifier:
    level = fighter.level(skill)
    return Modifier(f"{skill} {level}", COMBAT_STEP * level)


def survival(fighter: Fighter, hazard: Hazard) -> Percentile:
    """The body's own. A helmet adds to the mental one."""
    check = Percentile(f"{hazard.label} survival", (Modifier("Body", fighter.survival.get(hazard, 0)),))
    if hazard is not Hazard.MENTAL:
        return check
    helmets = (piece for piece in fighter.worn if Location.HEAD in piece.covers and not piece.ruined)
    best = max(helmets, key=lambda piece: piece.survival.get(hazard, 0), default=None)
    return check.plus(Modifier(best.name, best.survival.get(hazard, 0))) if best else check


def armor_survival(armor: Armor, hazard: Hazard) -> Percentile:
    return Percentile(
        f"{hazard.label} survival of {armor.name}", (Modifier(armor.name, armor.survival.get(hazard, 0)),)
    )


def system_shock(fighter: Fighter) -> Percentile:
    return Percentile("System Shock", (Modifier("System Shock", fighter.system_shock),))


def drop_check(weapon: Weapon) -> Percentile:
    return Percentile(f"Drop check of {weapon.name}", (Modifier("System Shock", weapon.system_shock),))
