"""Giving a dose, treating it, and letting it run its course."""

from dataclasses import replace
from uuid import UUID

from characters.health import services as vitals
from characters.health.rules.blows import Blow
from characters.health.rules.wounds import Harm
from combat.beasts.models import Dose
from combat.beasts.rules import poison as rules
from combat.beasts.rules.house import POISON_RUNS_ON
from combat.beasts.rules.repertoire import nature_of
from combat.beasts.selectors import doses_left
from combat.encounters.reactions import REACTIONS, Moment
from combat.encounters.selectors import Scene, Seat
from combat.encounters.services import marks, sequels
from combat.encounters.services.log import log
from combat.fighters.rules.fighter import Fighter
from combat.melee.rules.distance import out_of_reach
from combat.personal.rules.budget import Cost
from combat.personal.services.acting import Acted, acting, fighting, heed, tell_table
from combat.personal.services.narration import Story
from core.access.claims import Right
from core.dice.roller import Roller, TypedDice
from core.errors import Conflict, Invalid
from core.journal.change import Change
from core.journal.reports import Report
from core.outcome import Done
from core.spelling import listing
from core.users.models import User
from creatures.blocks.rules.block import Poison


def expose(
    *, actor: User, encounter_id: UUID, combatant_id: UUID, target_id: UUID, dice: TypedDice = None
) -> Done[Acted]:
    """As GM, give someone a dose of a creature's poison with no attack: they brushed it, ate it or breathed it in."""
    with fighting(actor, encounter_id, Right.RUN) as (change, scene):
        source, victim = scene.seat(combatant_id, "actor"), scene.seat(target_id, "target")
        block = nature_of(source.fighter)
        if not (poison := block.poison or rules.toxin_of(block)):
            raise Invalid(f"{source.name} has no poison.", field="actor")
        moment = Moment(change, scene, change.roller(dice))
        if not dose(moment, source, victim, poison):
            raise Conflict(f"{source.name} has no doses left today.")
        headline = Report(f"{victim.name} is exposed to poison")
        report = moment.sequel.after(headline)
        log(change, scene.encounter, report, "" if victim.combatant.hidden else moment.sequel.after_public(headline))
        report = sequels.follow(moment, report)
    return change.done(Acted(report))


def treat_poison(
    *, actor: User, encounter_id: UUID, combatant_id: UUID, target_id: UUID | None = None, dice: TypedDice = None
) -> Done[Acted]:
    """A Complex action: a MedTech check that ends what lingers of a poison, one's own or someone else's."""
    with acting(actor, encounter_id, combatant_id, Cost.COMPLEX) as (change, scene, seat):
        patient = scene.seat(target_id, "target") if target_id else seat
        if not (effects := rules.effects_on(patient.fighter)):
            raise Conflict(f"No poison is at work in {patient.name}.")
        heed(change, out_of_reach(seat.fighter, seat.fighter.arms[-1], patient.fighter))
        result = rules.treatment_check(seat.fighter).roll(change.roller(dice), "check")
        for each in effects if result.success else ():
            marks.drop(change, patient, each)
        whose = "their own" if patient is seat else f"{patient.name}’s"
        text = f"{seat.name} {'stops' if result.success else 'fails to stop'} {whose} poisoning"
        report = tell_table(change, scene, [seat, patient], text, [(seat, result)])
    return change.done(Acted(report, result, result.success))


def spend(change: Change, scene: Scene, source: Seat) -> bool:
    """Whether there was a dose to spend."""
    if left := doses_left(scene, source):
        change.create(Dose(combatant=source.combatant, date=scene.encounter.campaign.date))
    return left != 0


def dose(moment: Moment, source: Seat, victim: Seat, poison: Poison) -> bool:
    """It is no hit of its own, so that an Edge save against the blow that brought it covers both."""
    change, before, nature = moment.change, victim.fighter, source.fighter.nature
    stored = nature is not None and poison == nature.poison
    if stored and not spend(change, moment.scene, source):
        return False
    with moment.roller.about(str(victim.id)):
        result, harm = rules.dosed(before, poison, moment.roller)
    change.rely_on(victim.combatant.character)
    vitals.store(change, victim.combatant.character, harm.after)
    victim.refresh()
    what = "resists a dose of poison" if result.success else "is poisoned"
    _tell_harm(moment, victim, what, before, replace(harm, checks=(result, *harm.checks)))
    if not result.success:
        linger(moment, victim, poison)
    if stored and (left := doses_left(moment.scene, source)) is not None:
        moment.sequel.say(source, f"Doses left to {source.name} today: {left}.")
    for each in REACTIONS if harm.damage else ():
        each.after_dose(moment, victim, harm.damage)
    if harm.after.down:
        marks.end_holds(change, [victim.combatant])
        for seat in (victim, source):
            seat.refresh()
    return True


def linger(moment: Moment, victim: Seat, poison: Poison) -> None:
    for status in (
        [] if victim.health.condition.dead else rules.lingering(poison, victim.fighter, moment.scene.encounter.turn)
    ):
        marks.put(moment.change, victim, status)
        text = f"The poison lingers in {victim.name}." if status.damage else f"{victim.name} is paralysed."
        moment.sequel.say(victim, text, text)


def after_resisting(blow: Blow, victim: Seat, story: Story, roller: Roller) -> Blow:
    if blow.tag != rules.TOXIC:
        return blow
    with roller.about(str(victim.id)):
        result = story.roll(victim, rules.resistance_check(victim.fighter, blow.damage).roll(roller, "poison"))
    return rules.weakened(blow, victim.fighter) if result.success else blow


def run_its_course(moment: Moment, victim: Seat) -> None:
    before = victim.fighter
    for status in rules.effects_on(before):
        if status.damage and moment.change.house[POISON_RUNS_ON] and not before.health.condition.dead:
            harm = rules.remainder(before, status, moment.scene.encounter.turn)
            vitals.store(moment.change, victim.combatant.character, harm.after)
            _tell_harm(moment, victim, "suffers the rest of the poison", before, harm)
        marks.drop(moment.change, victim, status)


def _tell_harm(moment: Moment, seat: Seat, what: str, before: Fighter, harm: Harm) -> None:
    """Players read as much of it as they know of that combatant's health."""
    for result in harm.checks:
        moment.sequel.roll(seat, result)
    taken = [f"{amount} {name}" for amount, name in ((harm.damage, "damage"), (harm.fatigue, "fatigue")) if amount]
    amounts = f": {', '.join(taken) or 'no harm done'}"
    states = f" Now {listing(worse)}." if (worse := before.new_states(harm.after)) else ""
    seen = Seat(seat.combatant, controlled=False)
    public = f"{seat.name} {what}{amounts if seen.shows_numbers else ''}.{states}" if seen.shows_states else ""
    moment.sequel.say(seat, f"{seat.name} {what}{amounts}.{states}", public)
