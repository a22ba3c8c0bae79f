"""Checks made in a fight, other than attacks."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from characters.health import services as vitals
from characters.sheet.made import Made
from characters.sheet.rules import burn_edge, edge_after, edge_before
from combat.conduct import rules
from combat.conduct.services.planning import plan
from combat.encounters.selectors import Seat
from combat.personal.rules.attacks import NO_HINDSIGHT, Hindsight
from combat.personal.rules.budget import Cost
from combat.personal.services.acting import Acted, acting, heed, pay, tell_table
from core.advice import breach
from core.dice.checks import Check, Result
from core.dice.modifiers import Modifier
from core.dice.roller import TypedDice
from core.errors import Invalid
from core.journal.change import Change
from core.outcome import Done
from core.users.models import User


def check(
    *,
    actor: User,
    encounter_id: UUID,
    combatant_id: UUID,
    edge: int = 0,
    hindsight: Hindsight = NO_HINDSIGHT,
    dice: TypedDice = None,
    **tried: Any,
) -> Done[Acted]:
    """Try a skill, one or two attributes, or a `bundle` of skills."""
    with acting(actor, encounter_id, combatant_id, None) as (change, scene, seat):
        planned = plan(scene, seat, **tried)
        heed(change, planned.advice)
        pay(change, scene, seat, planned.cost)
        result = roll_with_edge(change, seat, planned.check, edge, hindsight, dice)
        text = f"{seat.name} tries {planned.check.label}: {result.verdict.lower()}"
        lines = (Made(result, planned.bundle).steps_in_words,) if planned.bundle else ()
        report = tell_table(change, scene, [seat], text, [(seat, result)], lines)
    return change.done(Acted(report, result, result.success))


def first_aid(
    *,
    actor: User,
    encounter_id: UUID,
    combatant_id: UUID,
    target_id: UUID,
    modifiers: Sequence[Modifier] = (),
    edge: int = 0,
    hindsight: Hindsight = NO_HINDSIGHT,
    dice: TypedDice = None,
) -> Done[Acted]:
    """A Complex action: a MedTech check that stops bleeding."""
    with acting(actor, encounter_id, combatant_id, Cost.COMPLEX) as (change, scene, seat):
        patient = scene.seat(target_id, "target")
        if seat.fighter.nature:
            heed(change, [breach("First aid", f"{seat.name} is a creature, and cannot dress a wound.")])
        if not rules.needs_first_aid(patient.fighter):
            raise Invalid(f"{patient.name} is not bleeding in a way that first aid can stop.", field="target")
        planned = rules.first_aid(seat.fighter, patient.fighter).plus(*modifiers)
        result = roll_with_edge(change, seat, planned, edge, hindsight, dice)
        change.rely_on(patient.combatant.character)
        vitals.store(change, patient.combatant.character, rules.after_first_aid(patient.fighter, result.margin))
        text = f"{seat.name} {'stops' if result.success else 'fails to stop'} the bleeding of {patient.name}"
        report = tell_table(change, scene, [seat, patient], text, [(seat, result)])
    return change.done(Acted(report, result, result.success))


def roll_with_edge(
    change: Change, seat: Seat, planned: Check, edge: int, hindsight: Hindsight, dice: TypedDice
) -> Result:
    health = seat.fighter.health
    if burned := edge + hindsight.cost(health.house):
        vitals.store(change, seat.combatant.character, burn_edge(health, burned))
        seat.refresh()
    return planned.plus(edge_before(edge), edge_after(hindsight.points)).roll(change.roller(dice), "check")
