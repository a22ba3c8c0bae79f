"""The actions that implants add to a fight."""

from collections.abc import Sequence
from uuid import UUID

from characters.implants.rules import neural, scent
from characters.implants.rules.neural import Cause
from characters.implants.services import using
from characters.sheet.selectors import sheet_of
from characters.stats.rules.implant_book import Kind
from characters.stats.rules.implants import Implant
from characters.stats.services import spend
from combat.beasts.services.poisoning import dose
from combat.encounters.reactions import Moment
from combat.encounters.selectors import Scene, Seat, everyone_in
from combat.encounters.services import marks, sequels
from combat.encounters.services.log import log
from combat.implants.rules import bodies, motion
from combat.personal.rules.budget import Cost
from combat.personal.services.acting import Acted, acting, fighting, heed, is_open, own_seat, pay, tell_table
from combat.personal.services.landing import strike
from combat.personal.services.narration import Story
from core.access.claims import Right
from core.advice import breach
from core.dice.checks import Check
from core.dice.roller import TypedDice
from core.errors import Conflict, Forbidden, Invalid
from core.journal.change import Change
from core.journal.reports import Report
from core.outcome import Done
from core.users.models import User


def take_wing(*, actor: User, encounter_id: UUID, combatant_id: UUID, powered: bool = False) -> Done[Acted]:
    """A Simple action: take off on prosthetic wings. In the air it turns thrust on or off, as an Incidental one."""
    with acting(actor, encounter_id, combatant_id, None) as (change, scene, seat):
        _require_in_the_open(seat)
        fighter, aloft = seat.fighter, seat.fighter.stance.status(motion.WINGED)
        wings = _working(seat, Kind.THRUSTERS if powered else Kind.WINGS, "flight wings" if powered else "wings")
        if powered and not wings.doses_left:
            raise Conflict(f"{wings.name} have no thrust left.")
        if fighter.stance.elevation_m < 0 or not motion.pace_of(fighter, powered=powered).metres:
            raise Conflict(f"{wings.name} do not work under water or in air as thin as this.")
        heed(change, motion.launch_advice(fighter))
        pay(change, scene, seat, Cost.INCIDENTAL if aloft else Cost.SIMPLE)
        change.update(seat.combatant, prone=False)
        marks.put(change, seat, motion.POWERED if powered else motion.GLIDING)
        report = tell_table(change, scene, [seat], f"{seat.name} {'flies under power' if powered else 'glides'}")
    return change.done(Acted(report))


def touch_down(*, actor: User, encounter_id: UUID, combatant_id: UUID, on_high: bool = False) -> Done[Acted]:
    """A Complex action: land, and switch from wings to legs. With `on_high`, on something at the present height."""
    with acting(actor, encounter_id, combatant_id, Cost.COMPLEX) as (change, scene, seat):
        fighter = seat.fighter
        if not fighter.stance.status(motion.WINGED):
            raise Conflict(f"{seat.name} is not on the wing.")
        if not on_high and (drop := seat.combatant.altitude_m):
            if drop > (most := motion.pace_of(fighter, powered=motion.is_powered(fighter)).metres):
                heed(change, [breach("Wings", f"{seat.name} can dive {most} m in a turn, not {drop}.")])
            change.update(seat.combatant, elevation_m=0)
        marks.lift(change, seat, motion.WINGED)
        report = tell_table(change, scene, [seat], f"{seat.name} lands")
    return change.done(Acted(report))


def engage_masc(*, actor: User, encounter_id: UUID, combatant_id: UUID) -> Done[Acted]:
    """An Incidental action: double this turn's sprint, at −3 on everything else."""
    with acting(actor, encounter_id, combatant_id, Cost.INCIDENTAL) as (change, scene, seat):
        _require_in_the_open(seat)
        _working(seat, Kind.MASC, "leg MASC")
        heed(change, motion.masc_advice(seat.fighter))
        for status in motion.masc_statuses(max(1, scene.encounter.turn)):
            marks.put(change, seat, status)
        report = tell_table(change, scene, [seat], f"{seat.name} engages leg MASC")
    return change.done(Acted(report))


def detach(*, actor: User, encounter_id: UUID, combatant_id: UUID, implant_id: UUID) -> Done[Acted]:
    """A Complex action: take off a limb, wings or a tail, or put it back on."""
    with acting(actor, encounter_id, combatant_id, Cost.COMPLEX) as (change, scene, seat):
        implant = _part(seat, implant_id)
        if implant.is_a(Kind.WINGS) and seat.fighter.stance.status(motion.WINGED):
            raise Conflict(f"{seat.name} must land first.")
        if implant.is_a(Kind.KIT):
            heed(change, [breach("Adaptation kits", f"{implant.name} takes half an hour or more to change.")])
        off = not implant.fitting.detached
        using.set_detached(change, seat.combatant.character, implant, detached=off)
        what = implant.entry.name if implant.entry else implant.name
        report = tell_table(change, scene, [seat], f"{seat.name} {'detaches' if off else 'attaches'} {what}")
    return change.done(Acted(report))


def refill(*, actor: User, encounter_id: UUID, combatant_id: UUID, implant_id: UUID) -> Done[Acted]:
    """A Simple action, as reloading is: fresh ammunition, power packs or doses for one implant."""
    with acting(actor, encounter_id, combatant_id, Cost.SIMPLE) as (change, scene, seat):
        _require_in_the_open(seat)
        if (implant := _part(seat, implant_id)).is_a(Kind.THRUSTERS):
            heed(change, [breach("Wings", f"{implant.name} cannot be refuelled in the middle of a fight.")])
        using.refill(actor=actor, stat_id=implant_id)
        report = tell_table(change, scene, [seat], f"{seat.name} reloads")
    return change.done(Acted(report))


def plug_in(*, actor: User, encounter_id: UUID, combatant_id: UUID, on: bool = True) -> Done[Acted]:
    """It takes no action: note that a suit or a ProtoMech is built for its wearer's VDNI, and is run by it."""
    with acting(actor, encounter_id, combatant_id, None) as (change, scene, seat):
        if on:
            _working(seat, Kind.VDNI, "VDNI")
            if not seat.fighter.is_enclosed:
                raise Conflict(f"{seat.name} is in no suit or ProtoMech to plug into.")
        status = bodies.plugged_in(secret=not is_open(seat))
        marks.put_all(change, [(seat, status if on else None)], status.key)
        report = Report(f"{seat.name} {'plugs in' if on else 'unplugs'}")
        _tell_unnoticed(change, scene, seat, report)
    return change.done(Acted(report))


def release_pheromones(*, actor: User, encounter_id: UUID, combatant_id: UUID) -> Done[Acted]:
    """An Incidental action: spend a dose, for a bonus on CHA checks nearby. An NPC does so unnoticed."""
    with acting(actor, encounter_id, combatant_id, Cost.INCIDENTAL) as (change, scene, seat):
        _require_in_the_open(seat)
        using.release_scent(change, seat.combatant.character, seat.fighter.implants)
        report = Report(f"{seat.name} releases pheromones", lines=(scent.RELEASED,))
        _tell_unnoticed(change, scene, seat, report)
    return change.done(Acted(report))


def effuse(
    *, actor: User, encounter_id: UUID, combatant_id: UUID, caught: Sequence[UUID] = (), dice: TypedDice = None
) -> Done[Acted]:
    """A Simple action: gas oneself and everyone within 3 m. Without a sketch, `caught` names the others."""
    with acting(actor, encounter_id, combatant_id, Cost.SIMPLE) as (change, scene, seat):
        _require_in_the_open(seat)
        effusers = seat.fighter.implants.working(Kind.TOXIN_EFFUSER)
        if (effuser := next((each for each in effusers if each.doses_left and each.fitting.toxin), None)) is None:
            raise Conflict(f"{seat.name} has no effuser that is loaded with a toxin.")
        if dice and not (change.by_gm or change.replaying):
            raise Forbidden("A player cannot type the dice of those who breathe it.")
        victims = _gassed(scene, seat, caught)
        spend(change, seat.combatant.character, effuser, None, 1)
        report = tell_table(change, scene, [seat], f"{seat.name} lets out a cloud of gas")
        moment = Moment(change, scene, change.roller(dice))
        for victim in victims:
            if poison := bodies.inhaled(effuser.fitting.toxin, victim.fighter):
                dose(moment, seat, victim, poison)
            else:
                moment.sequel.say(victim, f"It does not get through to {victim.name}.")
        sequels.tell(change, moment.sequel)
        report = moment.sequel.after(report) if scene.by_gm else moment.sequel.after_public(report)
    return change.done(Acted(report))


def feed_back(
    *, actor: User, encounter_id: UUID, combatant_id: UUID, cause: Cause = Cause.CRITICAL, dice: TypedDice = None
) -> Done[Acted]:
    """It takes no action: the unit that a VDNI runs is hit, and its wearer must pass a BOD and WIL check."""
    with fighting(actor, encounter_id, Right.VIEW) as (change, scene):
        seat, roller = own_seat(scene, combatant_id), change.roller(dice)
        neural.require_feedback(_working(seat, Kind.VDNI, "VDNI"), cause)
        change.rely_on(seat.combatant.character)
        story = Story(target=seat)
        result = story.roll(seat, feedback_check(seat).roll(roller, "feedback"))
        if blow := neural.feedback(result.margin):
            story.hit(strike(change, scene, blow, seat, None, roller))
        acted = story.tell(
            change, scene, f"{{target}} {'suffers' if blow else 'withstands'} feedback", result, success=not blow
        )
    return change.done(acted)


def feedback_check(seat: Seat) -> Check:
    return neural.feedback_check(sheet_of(seat.combatant.character)).plus(*seat.fighter.stance.modifiers)


def _working(seat: Seat, kind: Kind, name: str) -> Implant:
    if (implant := seat.fighter.implants.first(kind)) is None:
        raise Conflict(f"{seat.name} has no working {name}.")
    return implant


def _part(seat: Seat, implant_id: UUID) -> Implant:
    if (implant := next((each for each in seat.fighter.implants if each.id == implant_id), None)) is None:
        raise Invalid(f"{seat.name} has no such implant.", field="implant")
    return implant


def _require_in_the_open(seat: Seat) -> None:
    if seat.fighter.is_enclosed:
        raise Conflict(f"{seat.name} must first get out of the {'suit' if seat.fighter.suit else 'ProtoMech'}.")


def _tell_unnoticed(change: Change, scene: Scene, seat: Seat, report: Report) -> None:
    log(change, scene.encounter, report, report if is_open(seat) else "")


def _gassed(scene: Scene, seat: Seat, caught: Sequence[UUID]) -> list[Seat]:
    named = {scene.seat(each, "caught").id for each in caught}
    near = (
        each for each in everyone_in(scene) if each.id in named or bodies.is_in_the_cloud(seat.fighter, each.fighter)
    )
    return [each for each in (*(one for one in near if one is not seat), seat) if not each.health.condition.dead]
