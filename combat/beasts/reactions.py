"""What follows by itself: a dose, a hold, blood that is drained, and the end of them all."""

from collections.abc import Iterator

from characters.health.rules.blows import Impact
from combat.beasts.rules import contests, poison
from combat.beasts.rules.exceptional import limited_burning
from combat.beasts.rules.holds import bestial_ties, ends_of, hold_from
from combat.beasts.services import poisoning
from combat.beasts.services.charging import trample_the_way
from combat.encounters.reactions import Moment, Reactions
from combat.encounters.selectors import Scene, Seat
from combat.encounters.services import marks
from combat.fighters.rules.stance import HELD
from combat.melee.rules.arms import is_weapon
from combat.melee.rules.holds import Hold, hold_on
from combat.melee.selectors import grapplers, lapsed_holds
from combat.melee.services import holds
from combat.personal.services.landing import strike
from combat.personal.services.narration import Story
from core.advice import Advice, breach
from core.dice.checks import Result

DRAIN_ROLL = "blood_loss"


def _advise(scene: Scene, seat: Seat) -> Iterator[Advice]:
    if poison.paralysis(seat.fighter):
        yield breach("Poison", f"{seat.name} is paralysed.")


def _after_hit(moment: Moment, victim: Seat, striker: Seat | None, impact: Impact) -> None:
    if not (striker and (block := striker.fighter.nature)) or victim.health.condition.dead:
        return
    if impact.blow.tag == poison.TOXIC:
        if impact.why.value > 0 and (toxin := poison.toxin_of(block)):
            poisoning.linger(moment, victim, toxin)
    elif impact.blow.tag == poison.EXCEPTIONAL:
        if burning := limited_burning(impact.blow, victim.fighter, block, moment.scene.encounter.turn):
            marks.put(moment.change, victim, burning)
    elif impact.blow.tag != poison.RESISTED and (carried := poison.carried_by(impact, block)):
        poisoning.dose(moment, striker, victim, carried)
    if (hold := hold_from(impact)) and not (victim.health.down or striker.health.down):
        _fasten(moment, striker, victim, hold, impact)


def _fasten(moment: Moment, holder: Seat, victim: Seat, hold: Hold, impact: Impact) -> None:
    if hold_on(holder.fighter, victim.fighter) is not hold:
        own, theirs = ends_of(hold, holder.fighter, victim.fighter, impact)
        holds.bind(moment.change, moment.scene, (holder, own), (victim, theirs))
        text = f"{victim.name} is {theirs.name.lower()}."
        moment.sequel.say(victim, text, text)


def _after_attack(moment: Moment, attacker: Seat, result: Result) -> None:
    """Whoever lays a bare hand or a paw on something poisonous takes a dose."""
    combatant = attacker.combatant
    target = next((each for each in moment.scene.seats if each.id == combatant.last_target_id), None)
    if not (result.success and target and target.combatant.character.is_creature and (block := target.fighter.nature)):
        return
    bare = any(arm.melee and not is_weapon(arm) and arm.key == combatant.last_weapon for arm in attacker.fighter.arms)
    if bare and (touched := poison.on_touch(block, attacker.fighter)):
        poisoning.dose(moment, target, attacker, touched)


def _drain(moment: Moment) -> None:
    scene = moment.scene
    for victim in [seat for seat in scene.seats if bestial_ties(seat.fighter)]:
        for sucker in sorted(grapplers(scene, victim, HELD), key=lambda each: each.combatant.number):
            before = victim.fighter
            if hold_on(sucker.fighter, before) is not Hold.SUCKER:
                continue
            with moment.roller.about(str(victim.id)):
                result = contests.drain_check(before, sucker.fighter).roll(moment.roller, DRAIN_ROLL)
            if moment.sequel.roll(victim, result).success:
                moment.sequel.say(victim, f"{victim.name} withstands {sucker.name}.")
            else:
                story = Story()
                moment.sequel.say(victim, f"{sucker.name} drains {victim.name}.", f"{victim.name} loses blood.")
                story.hit(strike(moment.change, scene, contests.DRAINED, victim, sucker, moment.roller))
                story.add_to(moment.sequel)


def _after_edit(moment: Moment) -> None:
    scene = moment.scene
    for seat in scene.seats:
        for tie in bestial_ties(seat.fighter):
            if scene.encounter.ended or tie in lapsed_holds(scene, seat):
                holds.release(moment.change, scene, seat, tie)
        if scene.encounter.ended:
            poisoning.run_its_course(moment, seat)


SPECIAL_ATTACKS = Reactions(
    advise=_advise,
    after_hit=_after_hit,
    after_attack=_after_attack,
    after_move=trample_the_way,
    end_phase=_drain,
    after_edit=_after_edit,
    rolls=(DRAIN_ROLL,),
)
