"""Actions that are neither an attack nor a move."""

from uuid import UUID

from characters.gear import services as gear
from characters.gear.rules.book import Damage, DamageType
from characters.health import services as vitals
from characters.health.rules.blows import Blow, BodyPart
from combat.conduct import rules
from combat.personal.rules.budget import Cost
from combat.personal.services.acting import Acted, acting, fighting, tell_table
from combat.personal.services.landing import strike
from combat.personal.services.narration import Story
from core.access.claims import Right
from core.dice.roller import TypedDice
from core.errors import Conflict, Invalid
from core.outcome import Done
from core.users.models import User


def shake_off(*, actor: User, encounter_id: UUID, combatant_id: UUID) -> Done[Acted]:
    """A Simple action that clears stun."""
    with acting(actor, encounter_id, combatant_id, Cost.SIMPLE, shaking_off=True) as (change, scene, seat):
        if not seat.fighter.health.condition.stunned:
            raise Conflict(f"{seat.name} is not stunned.")
        vitals.store(change, seat.combatant.character, seat.fighter.health.now(stunned=False))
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


def reload(*, actor: User, encounter_id: UUID, combatant_id: UUID, weapon: UUID) -> Done[Acted]:
    """A Simple action that fills a weapon from its spare shots."""
    with acting(actor, encounter_id, combatant_id, Cost.SIMPLE) as (change, scene, seat):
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
    """A Complex action: a MedTech check that stops bleeding."""
    with acting(actor, encounter_id, combatant_id, Cost.COMPLEX) as (change, scene, seat):
        patient = scene.seat(target_id, "target")
        if not patient.fighter.is_bleeding:
            raise Invalid(f"{patient.name} is not bleeding.", field="target")
        result = rules.first_aid(seat.fighter, patient.fighter).roll(change.roller(dice), "check")
        change.rely_on(patient.combatant.character)
        vitals.store(change, patient.combatant.character, patient.fighter.health.now(bleeding=not result.success))
        text = f"{seat.name} {'stops' if result.success else 'fails to stop'} the bleeding of {patient.name}"
        report = tell_table(change, scene, [seat, patient], text, [(seat, result)])
    return change.done(Acted(report, result, result.success))


def direct_damage(
    *,
    actor: User,
    encounter_id: UUID,
    target_id: UUID,
    bd: int,
    ap: int = 0,
    damage_type: DamageType = DamageType.MELEE,
    subduing: bool = False,
    ignore_armor: bool = False,
    aimed_at: BodyPart | None = None,
    ambient: bool = False,
    dice: TypedDice = None,
) -> Done[Acted]:
    """As GM, hurt someone with no attack roll: a mine, a collapsing wall, a fire."""
    with fighting(actor, encounter_id, Right.RUN) as (change, scene):
        story = Story(target=(target := scene.seat(target_id, "target")))
        damage = Damage(ap, damage_type, bd, "D" if subduing else "")
        blow = Blow(damage, ignores_armor=ignore_armor, aimed_at=aimed_at, ambient=ambient)
        story.hit(strike(change, scene, blow, target, None, change.roller(dice)))
        acted = story.tell(change, scene, "{target} is hit")
    return change.done(acted)
