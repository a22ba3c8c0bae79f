from uuid import UUID

from combat.encounters.selectors import Scene, Seat
from combat.encounters.services import marks, saddles
from combat.fighters.rules.stance import AIMING, MOUNTED
from combat.personal.rules.aftereffects import borne_aloft_m
from combat.personal.services.acting import Acted, acting, heed, pay, tell_table
from combat.riding import rules
from core.advice import Advice, breach
from core.errors import Conflict, Invalid
from core.outcome import Done
from core.users.models import User


def weigh(scene: Scene, rider: Seat, steed: Seat) -> list[Advice]:
    """Only whoever controls a creature learns how its figures measure up."""
    block = steed.fighter.nature
    if rider.fighter.nature:
        raise Invalid("A creature cannot ride.", field="actor")
    if block is None:
        raise Invalid(f"{steed.name} is not a creature.", field="target")
    if rider.fighter.piloted:
        raise Conflict(f"{rider.name} must first get out of the ProtoMech.")
    if rider.combatant.mount:
        raise Conflict(f"{rider.name} must dismount first.")
    if why := rules.sheds_riders(steed.fighter):
        raise Conflict(f"{steed.name} {why}, and cannot be mounted.")
    if steed.is_foe and not scene.by_gm:
        return [breach("Riding", f"{steed.name} is not one of the party's animals.")]
    found = rules.objections(rider.fighter, steed.fighter, block, len(steed.combatant.riders))
    return [*found, *(rules.misgivings(block) if steed.controlled else ())]


def mount(*, actor: User, encounter_id: UUID, combatant_id: UUID, target_id: UUID) -> Done[Acted]:
    """Get on a creature in the fight. The two then share a place and an initiative, and `move` goes at its speeds."""
    with acting(actor, encounter_id, combatant_id, None) as (change, scene, rider):
        steed = scene.seat(target_id, "target")
        heed(change, weigh(scene, rider, steed))
        pay(change, scene, rider, rules.cost_of_mounting(rider.fighter))
        change.rely_on(steed.combatant.character)
        change.update(rider.combatant, prone=False)
        marks.lift(change, rider, AIMING)
        saddles.join(change, rider, steed)
        report = tell_table(change, scene, [rider, steed], f"{rider.name} mounts {steed.name}")
    return change.done(Acted(report))


def dismount(*, actor: User, encounter_id: UUID, combatant_id: UUID) -> Done[Acted]:
    """Get off a mount or a vehicle, where it stands."""
    with acting(actor, encounter_id, combatant_id, None) as (change, scene, rider):
        if not rider.fighter.stance.status(MOUNTED):
            raise Conflict(f"{rider.name} is not mounted.")
        if metres := borne_aloft_m(rider.fighter):
            heed(change, [breach("Riding", f"{rider.name} is {metres} m up, and should land first.")])
        pay(change, scene, rider, rules.cost_of_mounting(rider.fighter))
        saddles.leave(change, rider)
        report = tell_table(change, scene, [rider], f"{rider.name} dismounts")
    return change.done(Acted(report))
