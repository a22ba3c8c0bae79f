"""The Complex actions between shots: aiming, clearing a jam and putting out a fire."""

from uuid import UUID

from combat.encounters.services import marks
from combat.fighters.rules.stance import CONTINUOUS
from combat.personal.rules.budget import Cost
from combat.personal.services.acting import Acted, acting, heed, tell_table
from combat.personal.services.attacks import find_arm
from combat.ranged.rules import statuses
from combat.ranged.rules.surroundings import ARMS_LENGTH_M
from core.advice import breach, note
from core.dice.roller import TypedDice
from core.errors import Conflict, Invalid
from core.outcome import Done
from core.users.models import User


def take_aim(*, actor: User, encounter_id: UUID, combatant_id: UUID, target_id: UUID) -> Done[Acted]:
    """A Complex action that adds +1 to the next shot at this target. Moving, firing or being hit loses it."""
    with acting(actor, encounter_id, combatant_id, Cost.COMPLEX) as (change, scene, seat):
        target = scene.seat(target_id, "target")
        if target is seat:
            raise Invalid("Choose someone else as the target.", field="target")
        aim = statuses.steadier_aim(seat.fighter, target.fighter)
        if aim.value == statuses.aim_held(seat.fighter, target.fighter):
            change.warn(note("Careful Aim", f"{seat.name} gains at most +{aim.value} from it."))
        marks.put(change, seat, aim)
        if seat.combatant.last_target_id != target.id:
            change.update(seat.combatant, last_target=target.combatant, last_cover="")
        report = tell_table(change, scene, [seat, target], f"{seat.name} takes Careful Aim at {target.name}")
    return change.done(Acted(report))


def clear_jam(
    *, actor: User, encounter_id: UUID, combatant_id: UUID, weapon: str = "", dice: TypedDice = None
) -> Done[Acted]:
    """A Complex action: a check with the weapon's skill that clears its jam."""
    with acting(actor, encounter_id, combatant_id, Cost.COMPLEX) as (change, scene, seat):
        fighter = seat.fighter
        first = next((arm.key for arm in fighter.arms if statuses.is_jammed(fighter, arm)), "")
        arm = find_arm(seat, weapon or first, melee=False)
        if not statuses.is_jammed(fighter, arm):
            raise Conflict(f"{arm.name} is not jammed.")
        result = statuses.clearing_check(fighter, arm).roll(change.roller(dice), "check")
        if result.success:
            marks.lift(change, seat, statuses.jam(arm).key)
        text = f"{seat.name} {'clears' if result.success else 'fails to clear'} a jam"
        report = tell_table(change, scene, [seat], text, [(seat, result)])
    return change.done(Acted(report, result, result.success))


def put_out(*, actor: User, encounter_id: UUID, combatant_id: UUID, target_id: UUID | None = None) -> Done[Acted]:
    """A Complex action that ends continuous damage, one's own or someone else's."""
    with acting(actor, encounter_id, combatant_id, Cost.COMPLEX) as (change, scene, seat):
        victim = scene.seat(target_id, "target") if target_id else seat
        if not (lasting := victim.fighter.stance.status(CONTINUOUS)):
            raise Conflict(f"{victim.name} is taking no continuous damage.")
        if (seat.fighter.stance.distance(victim.fighter.stance) or 0) > ARMS_LENGTH_M:
            heed(change, [breach("Range", f"{victim.name} is out of reach.")])
        marks.lift(change, victim, CONTINUOUS)
        text = f"{seat.name} ends {'their own' if victim is seat else f'{victim.name}’s'} {lasting.name.lower()}"
        report = tell_table(change, scene, [seat, victim], text)
    return change.done(Acted(report))
