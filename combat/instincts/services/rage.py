"""The start and the end of a Blood Rage."""

from collections.abc import Sequence
from uuid import UUID

from characters.health import services as vitals
from combat.encounters.reactions import Moment
from combat.encounters.selectors import Seat
from combat.encounters.services import marks, sequels
from combat.encounters.services.log import log
from combat.fighters.rules.stance import RAGE, Status
from combat.instincts import selectors
from combat.instincts.rules import rage
from combat.instincts.rules.nerve import NERVE
from combat.instincts.rules.orders import ORDER
from combat.personal.services.acting import Acted, fighting
from core.access.claims import Right
from core.advice import note
from core.dice.roller import TypedDice
from core.journal.reports import Report
from core.outcome import Done
from core.spelling import listing
from core.users.models import User

ROLL = "rage"


def blood_rage(*, actor: User, encounter_id: UUID, combatant_id: UUID, dice: TypedDice = None) -> Done[Acted]:
    """As GM, start a creature's Blood Rage by hand, or end the one that it is in."""
    with fighting(actor, encounter_id, Right.RUN) as (change, scene):
        seat, moment = scene.seat(combatant_id, "actor"), Moment(change, scene, change.roller(dice))
        selectors.nature_of(seat)
        if status := seat.fighter.stance.status(RAGE):
            end(moment, seat, status)
        else:
            if not rage.can_begin(seat.fighter):
                change.warn(note("Blood Rage", "It takes the trait, a creature that stands, and rest since the last."))
            begin(moment, seat, "the GM's choice")
        sequel = moment.sequel
        report = Report(sequel.lines[0].rstrip("."))
        log(change, scene.encounter, report, "".join(sequel.public_lines).rstrip("."))
        if status:  # its wounds now tell, and may cost a pack its alpha
            report = sequels.follow(moment, report)
    return change.done(Acted(report))


def after_damage(moment: Moment, seat: Seat, just_taken: int) -> None:
    fighter = seat.fighter
    if not rage.can_begin(fighter):
        return
    first = moment.scene.encounter.hits.filter(target=seat.id).order_by("at").first()
    taken = rage.damage_counted(fighter, just_taken, first.damage_before if first else None)
    limit = rage.threshold(fighter)
    if taken > limit:
        begin(moment, seat, f"{taken} damage is more than {limit}")


def begin(moment: Moment, seat: Seat, cause: str) -> None:
    change, will = moment.change, seat.health.will
    with moment.roller.about(str(seat.id)):
        die = moment.roller.single(ROLL)
    status = rage.begun(seat.fighter, die, moment.scene.encounter.turn)
    vitals.store(change, seat.combatant.character, seat.health.now(stunned=False, rage_spent=False))
    marks.put_all(change, [(seat, status)], NERVE, ORDER)
    text = f"{seat.name} flies into a Blood Rage"
    moment.sequel.say(seat, f"{text} ({cause}) for {die + will} turns: {die} on 1D6 + WIL {will}.", f"{text}.")


def end(moment: Moment, seat: Seat, status: Status) -> None:
    before, turns = seat.fighter, rage.turns_raged(status, moment.scene.encounter.turn)
    harm = rage.aftermath(before, turns)
    vitals.store(moment.change, seat.combatant.character, harm.after)
    marks.lift(moment.change, seat, RAGE)
    if harm.after.down:
        marks.end_holds(moment.change, [seat.combatant])
    text, states = f"The rage of {seat.name} ends", before.new_states(harm.after.now(rage_spent=False))
    worse = f", and it is {listing(states)}" if states else ""
    moment.sequel.say(seat, f"{text}: {turns} fatigue{worse}.", f"{text}.")


def settle(moment: Moment, seats: Sequence[Seat], *, turn_ends: bool = False) -> None:
    """End each rage that has run its course or has no foe left."""
    encounter = moment.scene.encounter
    for seat in filter(selectors.is_creature, seats):
        status = seat.fighter.stance.status(RAGE)
        if status and seat.health.condition.dead:
            marks.lift(moment.change, seat, RAGE)
        elif status:
            over = encounter.ended or (turn_ends and (status.last_turn or 0) <= encounter.turn)
            if over or seat.health.down or not selectors.foes_of(seats, seat):
                end(moment, seat, status)
