"""Learning a sound, and using it."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import UUID

from characters.sheet.selectors import sheet_of
from characters.stats.rules.checks import Attempt
from combat.encounters.reactions import Moment
from combat.encounters.selectors import Scene, Seat, everyone_in
from combat.encounters.services import marks
from combat.encounters.services.log import log
from combat.instincts import selectors
from combat.instincts.rules import mimicry
from combat.instincts.services.nerve import decide
from combat.personal.rules.budget import Cost
from combat.personal.services.acting import Acted, acting, fighting, heed, own_seat
from combat.personal.services.prospects import Prospect
from core.access.claims import Right
from core.advice import breach
from core.dice.checks import Check
from core.dice.modifiers import Modifier
from core.dice.roller import TypedDice
from core.errors import Conflict, Forbidden, Invalid
from core.journal.reports import Report
from core.outcome import Done
from core.rulebook import names
from core.users.models import User
from creatures.blocks.rules.block import Form
from creatures.blocks.rules.checks import attribute_check

MOST_SOUNDS = 30


def foresee_learning(scene: Scene, seat: Seat, *, sound: str, modifiers: Sequence[Modifier] = ()) -> Prospect:
    check = mimicry.learning(seat.fighter, selectors.nature_of(seat)).plus(*modifiers)
    if _knows(seat, sound):
        raise Invalid(f"{seat.name} already knows that sound.", field="sound")
    return Prospect(check)


def foresee(
    scene: Scene, seat: Seat, *, sound: str, target_id: UUID | None = None, modifiers: Sequence[Modifier] = ()
) -> Prospect:
    check = mimicry.performance(seat.fighter, selectors.nature_of(seat)).plus(*modifiers)
    if target_id and scene.seat(target_id, "target") is seat:
        raise Invalid("Choose someone else as the target.", field="target")
    unlearned = breach("Sound Mimicry", f"{seat.name} has not learned that sound.")
    return Prospect(check, () if _knows(seat, sound) else (unlearned,))


def learn_sound(
    *,
    actor: User,
    encounter_id: UUID,
    combatant_id: UUID,
    sound: str,
    modifiers: Sequence[Modifier] = (),
    dice: TypedDice = None,
) -> Done[Acted]:
    """A creature tries to learn a sound that it hears. It takes no action, and is remembered in later fights."""
    with fighting(actor, encounter_id, Right.VIEW) as (change, scene):
        seat = own_seat(scene, combatant_id)
        check = foresee_learning(scene, seat, sound=sound, modifiers=modifiers).check
        if len(selectors.sounds_of(seat)) >= MOST_SOUNDS:
            raise Conflict(f"A creature can know at most {MOST_SOUNDS} sounds.")
        change.rely_on(seat.combatant.character)
        result, wild = check.roll(change.roller(dice), "check"), selectors.is_wild(seat)
        if result.success:
            marks.put_all(change, [(seat, mimicry.learned(sound, secret=wild))])
        report = Report(f"{seat.name} {'learns' if result.success else 'fails to learn'} a sound: {sound}", (result,))
        log(change, scene.encounter, report, "" if wild or seat.combatant.hidden else report.text)
    return change.done(Acted(report, result, result.success))


def mimic(
    *,
    actor: User,
    encounter_id: UUID,
    combatant_id: UUID,
    sound: str,
    target_id: UUID | None = None,
    modifiers: Sequence[Modifier] = (),
    dice: TypedDice = None,
) -> Done[Acted]:
    """A Simple action: make a learned sound at a `target`, or at every foe in sight."""
    with acting(actor, encounter_id, combatant_id, Cost.SIMPLE) as (change, scene, seat):
        prospect = foresee(scene, seat, sound=sound, target_id=target_id, modifiers=modifiers)
        if not (change.by_gm or change.replaying) and set(dice or ()) - {"check"}:
            raise Forbidden("A player can type only the mimic's dice. The server rolls the rest.")
        heed(change, prospect.advice)
        seats = everyone_in(scene)
        in_sight = [each for each in selectors.foes_of(seats, seat) if not each.combatant.hidden]
        listeners = [scene.seat(target_id, "target")] if target_id else in_sight
        moment = Moment(change, scene, change.roller(dice))
        result, sequel = prospect.check.roll(moment.roller, "check"), moment.sequel
        if result.success:
            _be_heard(moment, seats, listeners, result.margin)
        own = Report(f"{seat.name} mimics {sound}{'' if result.success else ', unconvincingly'}", (result,))
        # To say who made the sound would give the trick away.
        disguised = seat.combatant.hidden or (selectors.is_wild(seat) and result.success)
        public = Report(f"A sound is heard: {sound}" if disguised else own.text)
        log(change, scene.encounter, sequel.after(own), sequel.after_public(public))
    return change.done(Acted(sequel.after(own) if scene.by_gm else sequel.after_public(own), result, result.success))


def _knows(seat: Seat, sound: str) -> bool:
    return names.fold(sound) in map(names.fold, selectors.sounds_of(seat))


def _be_heard(moment: Moment, seats: Sequence[Seat], listeners: Sequence[Seat], margin: int) -> None:
    startled, fooled = [], []
    for seat in listeners:
        if seat.health.down or (seat.fighter.nature and seat.fighter.nature.form is Form.PLANT):
            continue
        if not mimicry.reasons(seat.fighter):
            threat = replace(selectors.threat_to(seats, seat), modifiers=[Modifier("Mimicked sound", -margin)])
            startled.append((seat, selectors.nerve_of(seat, threat)))
            continue
        with moment.roller.about(str(seat.id)):
            result = moment.sequel.roll(seat, _wits(seat).roll(moment.roller, "listener"))
        if mimicry.is_convinced(result.margin, margin):
            text = f"{seat.name} takes it for real."
            moment.sequel.say(seat, text, text if seat.combatant.character.is_npc else "")
            fooled.append((seat, mimicry.fooled(moment.scene.encounter.turn)))
        else:
            moment.sequel.say(seat, text := f"{seat.name} hears that it is faked.", text)
    marks.put_all(moment.change, fooled, mimicry.FOOLED)
    decide(moment, startled)


def _wits(seat: Seat) -> Check:
    fighter = seat.fighter
    if fighter.nature:
        return attribute_check(fighter.nature, "INT").plus(*fighter.penalties)
    return sheet_of(seat.combatant.character).check(Attempt(attributes=("INT",))).plus(*fighter.stance.modifiers)
