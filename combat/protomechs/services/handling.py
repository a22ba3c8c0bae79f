"""Getting in and out, and what a ProtoMech does besides fighting."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from characters.sheet.rules import Gait, edge_before
from combat.conduct.services.checks import roll_with_edge
from combat.encounters.selectors import Scene, Seat
from combat.encounters.services import marks
from combat.fighters.rules.ground import elevation_phrase
from combat.fighters.rules.stance import AIMING, Cover
from combat.movement import services as movement
from combat.movement.rules.gaits import cost_of
from combat.movement.rules.moves import Leap
from combat.personal.rules.aftereffects import fall_of
from combat.personal.rules.attacks import NO_HINDSIGHT, Hindsight
from combat.personal.rules.budget import Cost
from combat.personal.services.acting import Acted, acting, heed, objections, pay, tell_table
from combat.personal.services.landing import bring_down, strike
from combat.personal.services.narration import Story
from combat.personal.services.prospects import Prospect
from combat.protomechs.rules import piloting
from core.advice import breach
from core.dice.modifiers import Modifier
from core.dice.roller import TypedDice
from core.errors import Conflict, Invalid
from core.outcome import Done
from core.users.models import User


def board(*, actor: User, encounter_id: UUID, combatant_id: UUID) -> Done[Acted]:
    """Get into one's ProtoMech. From then on `move` and `shoot` go by its figures, and hits meet its armor."""
    with acting(actor, encounter_id, combatant_id, None) as (change, scene, seat):
        fighter = seat.fighter
        if not fighter.cockpit:
            raise Conflict(f"{seat.name} has no ProtoMech. Record one among their vehicles, with its figures.")
        if fighter.piloted:
            raise Conflict(f"{seat.name} is already in the ProtoMech.")
        if not fighter.cockpit.frame.armor_left:
            raise Conflict(f"{fighter.cockpit.frame.name} is wrecked.")
        if not piloting.is_free_to_board(fighter):
            raise Conflict(f"{seat.name} must first be on foot, out of any suit and free of any hold.")
        pay(change, scene, seat, piloting.cost_of_boarding(fighter))
        change.update(seat.combatant, prone=False)
        marks.lift(change, seat, AIMING)
        marks.put(change, seat, piloting.IN_THE_MACHINE)
        report = tell_table(change, scene, [seat], f"{seat.name} boards a ProtoMech")
    return change.done(Acted(report))


def disembark(*, actor: User, encounter_id: UUID, combatant_id: UUID) -> Done[Acted]:
    """Get out of it, where it stands."""
    with acting(actor, encounter_id, combatant_id, None) as (change, scene, seat):
        piloting.at_the_controls(seat.fighter)
        if seat.fighter.is_aloft:
            heed(change, [breach("Flight", f"{seat.name} is {seat.combatant.altitude_m} m up, and should land first.")])
        pay(change, scene, seat, piloting.cost_of_boarding(seat.fighter))
        marks.lift(change, seat, AIMING, *piloting.ENDS_OUTSIDE)
        report = tell_table(change, scene, [seat], f"{seat.name} leaves the ProtoMech")
    return change.done(Acted(report))


def boost(*, actor: User, encounter_id: UUID, combatant_id: UUID, on: bool = True) -> Done[Acted]:
    """An Incidental action: switch the myomer booster, which makes a sprint two and a half times the walk."""
    with acting(actor, encounter_id, combatant_id, Cost.INCIDENTAL) as (change, scene, seat):
        frame = piloting.at_the_controls(seat.fighter).frame
        if on and not frame.myomer_booster:
            raise Conflict(f"{frame.name} has no myomer booster.")
        marks.put_all(change, [(seat, piloting.BOOSTING if on else None)], piloting.BOOSTED)
        report = tell_table(change, scene, [seat], f"{seat.name} switches the myomer booster {'on' if on else 'off'}")
    return change.done(Acted(report))


def feralize(*, actor: User, encounter_id: UUID, combatant_id: UUID, on: bool = True) -> Done[Acted]:
    """Note that a pilot is under Feralize, or no longer. Inside a ProtoMech it doubles their melee attacks."""
    with acting(actor, encounter_id, combatant_id, None) as (change, scene, seat):
        marks.put_all(change, [(seat, piloting.FERALIZED if on else None)], piloting.FERAL)
        report = tell_table(change, scene, [seat], f"{seat.name} is {'under' if on else 'free of'} Feralize")
    return change.done(Acted(report))


def lift(*, actor: User, encounter_id: UUID, combatant_id: UUID, kg: int) -> Done[Acted]:
    """A Simple action: pick up a load, which bars its weapons. 0 puts it down, as an Incidental one."""
    with acting(actor, encounter_id, combatant_id, Cost.SIMPLE if kg else Cost.INCIDENTAL) as (change, scene, seat):
        heed(change, piloting.overloading(seat.fighter, kg))
        if not (kg or seat.fighter.stance.status(piloting.LADEN)):
            raise Conflict(f"{seat.name} is carrying nothing.")
        marks.put_all(change, [(seat, piloting.load(kg) if kg else None)], piloting.LADEN)
        deed = f"lifts {kg:,} kg" if kg else "puts down the load"
        report = tell_table(change, scene, [seat], f"{seat.name} {deed}")
    return change.done(Acted(report))


def leap(*, actor: User, encounter_id: UUID, combatant_id: UUID, metres: int, **course: Any) -> Done[Acted]:
    """Clear a gap without jump jets. It is part of the turn's move."""
    with acting(actor, encounter_id, combatant_id, None) as (change, _, seat):
        heed(change, piloting.overreaching(seat.fighter, metres))
        done = movement.move(
            actor=actor, encounter_id=encounter_id, combatant_id=combatant_id, metres=metres, leap=Leap.ACROSS, **course
        )
    return change.done(done.value)


def foresee_climb(
    scene: Scene, seat: Seat, *, altitude_m: int, modifiers: Sequence[Modifier] = (), edge: int = 0
) -> Prospect:
    fighter = seat.fighter
    check = piloting.at_the_controls(fighter).climbing.plus(*fighter.penalties, *modifiers, edge_before(edge))
    if not (rise := altitude_m - fighter.stance.elevation_m):
        raise Invalid(f"{seat.name} is already {elevation_phrase(altitude_m)}.", field="altitude_m")
    return Prospect(check, (*objections(scene, seat, cost_of(fighter, Gait.CLIMB)), *piloting.bad_climb(fighter, rise)))


def climb(
    *,
    actor: User,
    encounter_id: UUID,
    combatant_id: UUID,
    altitude_m: int,
    modifiers: Sequence[Modifier] = (),
    edge: int = 0,
    hindsight: Hindsight = NO_HINDSIGHT,
    dice: TypedDice = None,
) -> Done[Acted]:
    """A turn of climbing, up or down. On a failure it stays where it is, and on a fumble it falls."""
    with acting(actor, encounter_id, combatant_id, None) as (change, scene, seat):
        prospect, story = foresee_climb(scene, seat, altitude_m=altitude_m, modifiers=modifiers), Story(climber=seat)
        heed(change, prospect.advice)
        pay(change, scene, seat, cost_of(seat.fighter, Gait.CLIMB))
        result = story.roll(seat, roll_with_edge(change, seat, prospect.check, edge, hindsight, dice))
        change.update(seat.combatant, gait=Gait.CLIMB, cover=Cover.NONE)
        marks.lift(change, seat, AIMING)
        if result.success:
            metres = abs(altitude_m - seat.combatant.elevation_m)
            change.update(seat.combatant, elevation_m=altitude_m, moved_m=metres, mp_spent=metres, prone=False)
            deed = f"climbs to {altitude_m:,} m" if altitude_m else "climbs down to the ground"
        elif result.fumble and seat.combatant.altitude_m:
            metres = bring_down(change, seat)
            story.hit(strike(change, scene, fall_of(seat.fighter, metres), seat, None, change.last_roller))
            deed = f"loses hold and falls {metres:,} m"
        else:
            deed = "tries to climb, and gets nowhere"
        acted = story.tell(change, scene, f"{{climber}} {deed}", result, success=result.success)
    return change.done(acted)
