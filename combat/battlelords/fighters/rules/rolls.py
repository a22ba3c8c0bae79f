"""A roll from the sheet, outside a fight's turns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar
from uuid import UUID

from combat.battlelords.basics.rules.kinds import Hazard
from combat.battlelords.fighters.rules import chances
from combat.battlelords.fighters.rules.fighter import Armor, Fighter, Weapon
from core.advice import Advice, breach
from core.dice.modifiers import Modifier
from core.dice.percentile import Percentile
from core.errors import Invalid

Thing = TypeVar("Thing", Weapon, Armor)


class Test(StrEnum):
    SKILL = "skill"
    SURVIVAL = "survival"
    SYSTEM_SHOCK = "system_shock"
    ATTACK = "attack"
    DROP = "drop"


VERDICTS = {
    Test.SKILL: ("fails", "succeeds"),
    Test.SURVIVAL: ("suffers it", "resists"),
    Test.SYSTEM_SHOCK: ("passes out", "stays conscious"),
    Test.ATTACK: ("misses", "hits"),
    Test.DROP: ("it breaks", "it survives"),
}


@dataclass(frozen=True, slots=True)
class Plan:
    test: Test
    check: Percentile
    weapon: Weapon | None
    advice: tuple[Advice, ...]


def plan(
    fighter: Fighter,
    test: Test,
    *,
    skill: str = "",
    hazard: Hazard | None = None,
    armor_id: UUID | None = None,
    weapon_id: UUID | None = None,
    bracket: int = 1,
    modifiers: Sequence[Modifier] = (),
) -> Plan:
    weapon = _carried(fighter.weapons, weapon_id, "weapon")
    armor = _carried(fighter.armor, armor_id, "armor")
    match test:
        case Test.SKILL:
            if not skill:
                raise Invalid("Name the skill.", field="skill")
            check = chances.skill_check(fighter, skill)
        case Test.SURVIVAL:
            if not hazard:
                raise Invalid("Name the hazard.", field="hazard")
            check = chances.armor_survival(armor, hazard) if armor else chances.survival(fighter, hazard)
        case Test.SYSTEM_SHOCK:
            check = chances.system_shock(fighter)
        case Test.ATTACK:
            check = _attack(fighter, weapon, bracket)
        case Test.DROP:
            if not weapon:
                raise Invalid("Choose the weapon that was dropped.", field="weapon")
            check = chances.drop_check(weapon)
    return Plan(test, check.plus(*modifiers), weapon, tuple(_objections(fighter, test, weapon)))


def _carried(things: Sequence[Thing], chosen: UUID | None, field: str) -> Thing | None:
    found = next((each for each in things if each.id == chosen), None)
    if chosen and not found:
        raise Invalid(f"The fighter has no such {field}.", field=field)
    return found


def _attack(fighter: Fighter, weapon: Weapon | None, bracket: int) -> Percentile:
    if weapon is None and bracket == 1:
        return chances.unarmed_attack(fighter)
    if weapon and (check := chances.attack(fighter, weapon, bracket)):
        return check
    raise Invalid(f"{weapon.name if weapon else 'A blow'} does not reach bracket {bracket}.", field="bracket")


def out_of_action(fighter: Fighter) -> Iterator[Advice]:
    if fighter.dead or fighter.unconscious:
        yield breach("Out of action", f"{fighter.name} is {'dead' if fighter.dead else 'unconscious'}.")


def _objections(fighter: Fighter, test: Test, weapon: Weapon | None) -> Iterator[Advice]:
    if test in (Test.SKILL, Test.ATTACK):
        yield from out_of_action(fighter)
    if test is Test.ATTACK and weapon:
        if weapon.fault:
            yield breach("Fault", f"{weapon.name} does not work: {weapon.fault}")
        if weapon.rounds == 0:
            yield breach("Rounds", f"{weapon.name} is empty.")
