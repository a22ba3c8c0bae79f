"""What a combatant does for themselves, with no roll."""

from uuid import UUID

from characters.care.services import items
from characters.gear.rules.munitions import Kind
from characters.health import services as vitals
from characters.munitions.services import rounds
from combat.conduct import rules
from combat.encounters.services import marks
from combat.personal.rules.attacks import IMMOBILE
from combat.personal.rules.budget import Cost
from combat.personal.services.acting import Acted, acting, heed, pay, tell_table
from core.errors import Conflict, Forbidden, Invalid
from core.outcome import Done
from core.users.models import User


def shake_off(*, actor: User, encounter_id: UUID, combatant_id: UUID) -> Done[Acted]:
    """A Simple action that clears stun, and gets free of an anchoring blade."""
    with acting(actor, encounter_id, combatant_id, Cost.SIMPLE, shaking_off=True) as (change, scene, seat):
        if not seat.fighter.health.condition.stunned:
            raise Conflict(f"{seat.name} is not stunned.")
        vitals.store(change, seat.combatant.character, seat.fighter.health.now(stunned=False))
        if (anchor := seat.fighter.stance.status(IMMOBILE)) and anchor.other_id:
            marks.lift(change, seat, IMMOBILE)
        report = tell_table(change, scene, [seat], f"{seat.name} shakes off the stun")
    return change.done(Acted(report))


def recover(*, actor: User, encounter_id: UUID, combatant_id: UUID) -> Done[Acted]:
    """A Complex action that sheds BOD points of fatigue."""
    with acting(actor, encounter_id, combatant_id, Cost.COMPLEX) as (change, scene, seat):
        health = seat.fighter.health
        if not health.condition.fatigue:
            raise Conflict(f"{seat.name} has no fatigue.")
        rested = health.now(fatigue=max(0, health.condition.fatigue - health.recovery))
        vitals.store(change, seat.combatant.character, rested)
        report = tell_table(change, scene, [seat], f"{seat.name} gets their breath back")
    return change.done(Acted(report))


def reload(
    *, actor: User, encounter_id: UUID, combatant_id: UUID, weapon: UUID, kind: Kind | None = None
) -> Done[Acted]:
    """A Simple action that fills a weapon from its spare shots, or with another `munition`."""
    with acting(actor, encounter_id, combatant_id, Cost.SIMPLE) as (change, scene, seat):
        if all(arm.id != weapon for arm in seat.fighter.arms):
            raise Invalid(f"{seat.name} carries no such weapon.", field="weapon")
        rounds.load(actor=actor, gear_id=weapon, kind=kind)
        report = tell_table(change, scene, [seat], f"{seat.name} reloads")
    return change.done(Acted(report))


def draw(*, actor: User, encounter_id: UUID, combatant_id: UUID, weapon: UUID) -> Done[Acted]:
    """Take a carried or dropped weapon in hand: a Simple action, or an Incidental one for a quick draw."""
    with acting(actor, encounter_id, combatant_id, None) as (change, scene, seat):
        arm = next((each for each in seat.fighter.arms if each.id == weapon and not each.in_hand), None)
        if arm is None:
            raise Invalid(f"{seat.name} has no such weapon to draw.", field="weapon")
        pay(change, scene, seat, rules.cost_to_draw(seat.fighter, arm))
        change.update(seat.combatant.character.gear.get(pk=weapon), equipped=True)
        report = tell_table(change, scene, [seat], f"{seat.name} draws {arm.name}")
    return change.done(Acted(report))


def use_item(
    *, actor: User, encounter_id: UUID, combatant_id: UUID, gear_id: UUID, target_id: UUID | None = None
) -> Done[Acted]:
    """A Simple action: a dose from a medipack or a patch, for oneself or for a `target`."""
    with acting(actor, encounter_id, combatant_id, Cost.SIMPLE) as (change, scene, seat):
        patient = scene.seat(target_id, "target") if target_id else seat
        if patient.is_foe:
            raise Forbidden(f"Only a GM can have {patient.name} treated.")
        user = seat.combatant.character
        if (dose := user.gear.filter(pk=gear_id).first()) is None:
            raise Invalid(f"{seat.name} has no such medipack or patch.", field="gear")
        heed(change, items.use_item(change, user, patient.combatant.character, dose).advice)
        on_whom = "" if patient is seat else f" on {patient.name}"
        report = tell_table(change, scene, [seat, patient], f"{seat.name} uses {dose.name}{on_whom}")
    return change.done(Acted(report))
