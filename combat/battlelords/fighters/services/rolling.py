"""Rolls and matrices from the sheet. They land on nobody: a fight does that."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from combat.battlelords.armory.inputs import MOST_POINTS
from combat.battlelords.basics.rules.values import UNARMED_DIE
from combat.battlelords.charts.selectors import charts_of
from combat.battlelords.fighters.kits import MATRICES
from combat.battlelords.fighters.models import Battlelord
from combat.battlelords.fighters.rules import power, rolls
from combat.battlelords.fighters.rules.rolls import VERDICTS, Plan, Test
from combat.battlelords.fighters.selectors import FIGHTERS, fighter_of, matrix_of, sheet_row
from combat.battlelords.fighters.services.carrying import editing_carried
from combat.battlelords.fighters.services.steps import editing_fighter, spend_power, tell
from core.access.check import Viewer
from core.dice.expression import Expression
from core.dice.percentile import HUNDRED, PercentileResult
from core.dice.roller import Roller, TypedDice
from core.errors import Invalid
from core.journal.change import Change
from core.journal.reports import Report
from core.outcome import Done
from core.spelling import counted, signed
from core.users.models import User


@dataclass(frozen=True, slots=True)
class Rolled:
    result: PercentileResult
    text: str
    damage: int | None


@dataclass(frozen=True, slots=True)
class Generated:
    cost: int
    damage: int | None
    text: str


def odds(*, actor: User, fighter_id: UUID, **choice: Any) -> Done[Plan]:
    """A roll's chance and its terms. Nothing is changed."""
    planned = rolls.plan(fighter_of(sheet_row(Viewer(actor), fighter_id)), **choice)
    return Done(planned, None, planned.advice)


def roll(*, actor: User, fighter_id: UUID, dice: TypedDice = None, **choice: Any) -> Done[Rolled]:
    """A shot spends a round and may malfunction. A failed drop breaks the weapon, and failed shock knocks out."""
    with editing_fighter(actor, fighter_id) as (change, fighter):
        planned, roller = rolls.plan(fighter_of(fighter), **choice), change.roller(dice)
        result = planned.check.roll(roller, "check")
        change.warn(*planned.advice)
        verdict, damage = VERDICTS[planned.test][result.success], None
        if fault := _follow(change, fighter, planned, result, roller):
            verdict = f"malfunction (house chart): {fault}"
        elif planned.test is Test.ATTACK and result.success:
            damage_dice = planned.weapon.damage if planned.weapon else Expression(1, change.house[UNARMED_DIE])
            damage = max(0, roller.sum_of("damage", damage_dice))
            verdict += f" for {damage}{'' if planned.weapon else ' temporary'} damage"
        heading = f"{fighter}, {result.check.label}"
        text = f"{heading}: {result.roll.total} against {result.check.needs}, {verdict}"
        terms = " · ".join(f"{term.label}: {signed(term.value)}" for term in result.check.terms)
        public = f"{heading}: {VERDICTS[planned.test][result.success]}" if fighter.owner_id else ""
        tell(change, fighter, Report(text, lines=(terms,)), public=public)
    return change.done(Rolled(result, text, damage))


def _follow(change: Change, fighter: Battlelord, planned: Plan, result: PercentileResult, roller: Roller) -> str:
    """Store what the roll leaves behind. Gives the malfunction, if there is one."""
    if planned.test is Test.SYSTEM_SHOCK and not result.success:
        change.update(fighter, unconscious=True)
    if not planned.weapon:
        return ""
    weapon = next(row for row in fighter.weapons.all() if row.pk == planned.weapon.id)
    if planned.test is Test.DROP and not result.success:
        change.update(weapon, fault="Broken by a drop")
    if planned.test is Test.ATTACK and weapon.rounds:
        change.update(weapon, rounds=weapon.rounds - 1)
    if not result.fumble:
        return ""
    fault = charts_of(fighter.campaign).malfunction(weapon.type, roller.several("malfunction", 1, HUNDRED).total)
    if fault.disables:
        change.update(weapon, fault=fault.state)
    return fault.text


def generate(*, actor: User, carried_matrix_id: UUID, boost: int = 0, dice: TypedDice = None) -> Done[Generated]:
    """Use a matrix outside a fight: spend its Power Points, and roll its damage."""
    with editing_carried(actor, MATRICES, carried_matrix_id) as (change, row):
        fighter, matrix = FIGHTERS.get(pk=row.fighter_id), matrix_of(row)
        user = fighter_of(fighter)
        cost = power.cost(user, matrix, boost)
        if user.power_points_spent + cost > MOST_POINTS:
            raise Invalid(f"At most {MOST_POINTS:,} Power Points can be spent in a day.", field="boost")
        change.warn(*power.objections(user, matrix, boost))
        spend_power(change, fighter, cost)
        text, damage = f"{fighter} generates {matrix.name} for {counted(cost, 'Power Point')}", None
        if matrix.damage:
            damage = max(0, change.roller(dice).sum_of("damage", matrix.damage) + boost * matrix.boost)
            text += f": {damage} damage"
        if matrix.resisted_by:
            text += f", unless the target makes its {matrix.resisted_by.label} survival roll"
        tell(change, fighter, text, public=f"{fighter} generates {matrix.name}" if fighter.owner_id else "")
    return change.done(Generated(cost, damage, text))


def new_day(*, actor: User, fighter_id: UUID) -> Done[Battlelord]:
    """Restore its Power Points without moving the campaign's date."""
    with editing_fighter(actor, fighter_id) as (change, fighter):
        if fighter_of(fighter).power_points_spent:
            change.update(fighter, power_points_spent=0, power_spent_on=None)
            tell(change, fighter, f"A new day restores {fighter}’s Power Points")
    return change.done(fighter)
