"""What a fighter has to fight with, and on."""

from dataclasses import replace

from characters.gear.rules.book import ITEMS, Damage, DamageType
from characters.sheet.rules import Sheet
from characters.stats.rules import refs
from characters.stats.rules.checks import Attempt
from combat.fighters.rules.fighter import MARTIAL_ARTS, Arm, Fighter
from combat.fighters.rules.stance import MOUNTED, Status
from combat.melee.rules.maneuvers import DATA
from core.rulebook.tables import read_table

BLADED, TWO_HANDED, SHIELD = "bladed", "two-handed", "shield"
SHAPES = dict(read_table(DATA / "shapes.csv", lambda row: (ITEMS[row["weapon"]].key, row.split("shapes"))))
MELEE_WEAPONS = refs.skill("Melee Weapons")
ON_A_MOUNT = Status("Mounted", MOUNTED)


def has_shape(arm: Arm, shape: str) -> bool:
    return shape in (*arm.tags, *(SHAPES.get(arm.item.key, ()) if arm.item else ()))


def is_weapon(arm: Arm) -> bool:
    """A blade in a prosthetic arm is one, but fangs, claws and a tail are not."""
    return arm.id is not None or bool(
        arm.built_in and arm.item and arm.item.weapon and arm.item.weapon.skill != MARTIAL_ARTS
    )


def reach_m(arm: Arm) -> int:
    return max((1, *arm.ranges))


def lodged_key(arm: Arm) -> str:
    return f"lodged {arm.key}"


def is_lodged(fighter: Fighter, arm: Arm) -> bool:
    return fighter.stance.status(lodged_key(arm)) is not None


def is_mounted(fighter: Fighter) -> bool:
    return fighter.stance.status(MOUNTED) is not None


def ready_arms(fighter: Fighter) -> list[Arm]:
    """Weapons and fists that could strike this instant."""
    in_hand = (arm for arm in fighter.arms if arm.melee and arm.in_hand and not has_shape(arm, SHIELD))
    return [arm for arm in in_hand if not (arm.empty or arm.unusable or is_lodged(fighter, arm))]


def shield_of(fighter: Fighter) -> Arm | None:
    return next((arm for arm in fighter.arms if has_shape(arm, SHIELD)), None)


def partners_of(fighter: Fighter, arm: Arm) -> list[Arm]:
    """What the other hand could wield beside it."""
    shield = shield_of(fighter)
    in_hand = (*ready_arms(fighter), *([shield] if shield else []))
    one_handed = [each for each in in_hand if is_weapon(each) and not has_shape(each, TWO_HANDED)]
    return [each for each in one_handed if each != arm] if arm in one_handed else []


def shields_of(fighter: Fighter, sheet: Sheet) -> tuple[Arm, ...]:
    """Those among their armor, as arms."""
    if not (plates := [plate for plate in fighter.body.armor if SHIELD in plate.coverage]):
        return ()
    skill, bash = sheet.profile.skill(MELEE_WEAPONS), Damage(0, DamageType.MELEE, 0)
    check, effort = replace(sheet.fresh_attack(MELEE_WEAPONS), label="Shield"), sheet.effort_of(Attempt(skill))
    return tuple(
        Arm(plate.id, plate.name, bash, True, check, tags=(SHIELD,), level=skill.level, effort=effort)
        for plate in plates
    )
