"""Moving, recovering, reloading and first aid."""

from uuid import UUID

from characters.gear import services as gear
from characters.health import services as vitals
from characters.sheet.rules import Gait
from combat.personal.rules import conduct
from combat.personal.services.acting import Acted, acting, heed, tell_table
from core.dice.roller import TypedDice
from core.errors import Conflict, Invalid
from core.outcome import Done
from core.spelling import listing
from core.users.models import User


def move(
    *,
    actor: User,
    encounter_id: UUID,
    combatant_id: UUID,
    gait: Gait | None = None,
    metres: int | None = None,
    prone: bool = False,
) -> Done[Acted]:
    """Move, by default as far as the gait allows. It bears on attacks by and at the mover for this turn."""
    with acting(actor, encounter_id, combatant_id) as (change, scene, seat):
        combatant, fighter = seat.combatant, seat.fighter
        prone = prone or gait is Gait.CRAWL
        if not gait and (metres or prone == combatant.prone):
            raise Invalid("Choose how to move.", field="gait")
        deeds = ["stands"] if combatant.prone and not prone else []
        if gait:
            metres = fighter.movement[gait] if metres is None else metres
            heed(change, conduct.overreach(fighter, gait, metres))
            change.update(combatant, gait=gait, moved_m=metres)
            deeds.append(f"{gait}s {metres} m")
        if prone and not combatant.prone and gait is not Gait.CRAWL:
            deeds.append("drops prone")
        if gait is Gait.SPRINT:
            winded = conduct.sprint(fighter, combatant.sprints).after
            vitals.store(change, combatant.character, winded)
            change.update(combatant, sprints=combatant.sprints + 1)
            deeds += [f"is {state}" for state in fighter.new_states(winded)]
        change.update(combatant, prone=prone)
        report = tell_table(change, scene, [seat], f"{seat.name} {listing(deeds)}")
    return change.done(Acted(report))


def shake_off(*, actor: User, encounter_id: UUID, combatant_id: UUID) -> Done[Acted]:
    """A Simple action that clears stun."""
    with acting(actor, encounter_id, combatant_id, shaking_off=True) as (change, scene, seat):
        if not seat.fighter.health.condition.stunned:
            raise Conflict(f"{seat.name} is not stunned.")
        vitals.store(change, seat.combatant.character, seat.fighter.health.now(stunned=False))
        report = tell_table(change, scene, [seat], f"{seat.name} shakes off the stun")
    return change.done(Acted(report))


def recover(*, actor: User, encounter_id: UUID, combatant_id: UUID) -> Done[Acted]:
    """A Complex action that sheds BOD points of fatigue."""
    with acting(actor, encounter_id, combatant_id) as (change, scene, seat):
        health = seat.fighter.health
        if not health.condition.fatigue:
            raise Conflict(f"{seat.name} has no fatigue.")
        rested = health.now(fatigue=max(0, health.condition.fatigue - health.recovery))
        vitals.store(change, seat.combatant.character, rested)
        report = tell_table(change, scene, [seat], f"{seat.name} gets their breath back")
    return change.done(Acted(report))


def reload(*, actor: User, encounter_id: UUID, combatant_id: UUID, weapon: UUID) -> Done[Acted]:
    """A Simple action that fills a weapon from its spare shots."""
    with acting(actor, encounter_id, combatant_id) as (change, scene, seat):
        if all(arm.id != weapon for arm in seat.fighter.arms):
            raise Invalid(f"{seat.name} carries no such weapon.", field="weapon")
        gear.reload(actor=actor, gear_id=weapon)
        report = tell_table(change, scene, [seat], f"{seat.name} reloads")
    return change.done(Acted(report))


def first_aid(
    *,
    actor: User,
    encounter_id: UUID,
    combatant_id: UUID,
    target_id: UUID,
    dice: TypedDice = None,
) -> Done[Acted]:
    """A MedTech check that stops bleeding."""
    with acting(actor, encounter_id, combatant_id) as (change, scene, seat):
        patient = scene.seat(target_id, "target")
        if not patient.fighter.is_bleeding:
            raise Invalid(f"{patient.name} is not bleeding.", field="target")
        result = conduct.first_aid(seat.fighter, patient.fighter).roll(change.roller(dice), "check")
        change.rely_on(patient.combatant.character)
        vitals.store(change, patient.combatant.character, patient.fighter.health.now(bleeding=not result.success))
        text = f"{seat.name} {'stops' if result.success else 'fails to stop'} the bleeding of {patient.name}"
        report = tell_table(change, scene, [seat, patient], text, [(seat, result)])
    return change.done(Acted(report, result, result.success))
