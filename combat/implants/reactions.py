"""What implants do in a fight by themselves."""

from characters.health import services as vitals
from characters.health.rules.blows import Impact
from characters.implants.rules import neural
from characters.stats.rules.implant_book import Kind
from characters.stats.rules.implants import AIR
from characters.stats.services import fitting_of, spend
from combat.beasts.rules.house import POISON_RUNS_ON
from combat.beasts.services.poisoning import dose
from combat.encounters.reactions import Moment, Reactions
from combat.encounters.rules import last_turn_of
from combat.encounters.selectors import Seat
from combat.encounters.services import marks
from combat.fighters.rules.stance import Spot
from combat.implants.rules import bodies, motion
from combat.implants.services import feedback_check
from combat.personal.services.landing import strike
from combat.personal.services.narration import Story


def _after_hit(moment: Moment, victim: Seat, striker: Seat | None, impact: Impact) -> None:
    if (graze := impact.graze) and graze.points:
        now = next(each for each in victim.fighter.implants if each.id == graze.implant.id)
        text = f"{victim.name} {'loses' if now.is_broken else 'takes a point of damage to'} the {graze.place}."
        moment.sequel.say(victim, text, text)
    skin = victim.fighter.implants.first(Kind.CAMOUFLAGE)
    if skin and not skin.is_broken and bodies.tears_camouflage(impact):
        moment.change.update(fitting_of(moment.change, victim.combatant.character, skin.id), damage=1)
        moment.sequel.say(victim, f"The dermal camouflage of {victim.name} is torn.")
        victim.refresh()
    if striker and striker.fighter.implants and not victim.health.condition.dead:
        _inject(moment, striker, victim, impact)
    _fold_wings(moment, victim)


def _after_critical(moment: Moment, victim: Seat) -> None:
    if victim.fighter.is_plugged_in and not victim.health.condition.dead:
        story = Story()
        with moment.roller.about(str(victim.id)):
            result = moment.sequel.roll(victim, feedback_check(victim).roll(moment.roller, "feedback"))
        moment.sequel.say(victim, f"{victim.name} {'withstands' if result.success else 'suffers'} VDNI feedback.")
        if blow := neural.feedback(result.margin):
            story.hit(strike(moment.change, moment.scene, blow, victim, None, moment.roller))
            story.add_to(moment.sequel)


def _inject(moment: Moment, striker: Seat, victim: Seat, impact: Impact) -> None:
    arm = bodies.injector(striker.fighter, striker.combatant.last_weapon, impact)
    if not (arm and (own := arm.built_in)):
        return
    if own.doses is not None:
        spend(moment.change, striker.combatant.character, own.implant, own.feature.id if own.feature else None, 1)
        striker.refresh()
    if own.toxin != AIR:
        dose(moment, striker, victim, bodies.injected(own.toxin))
        return
    with moment.roller.about(str(victim.id)):
        if moment.sequel.roll(victim, bodies.embolism_check(victim.fighter).roll(moment.roller, "poison")).success:
            moment.sequel.say(victim, f"{victim.name} withstands the air cartridge.")
            return
        turns = sum(moment.roller.single(bodies.EMBOLISM) for _ in range(bodies.EMBOLISM_DICE))
    marks.add(moment.change, victim, bodies.embolism(last_turn_of(turns, moment.scene.encounter.turn) or turns))
    moment.sequel.say(victim, f"{victim.name} will die of an embolism in {turns} turns.")


def _fold_wings(moment: Moment, seat: Seat) -> None:
    """Of someone who has fallen or passed out."""
    fallen = seat.combatant.prone or seat.fighter.health.down
    if fallen and seat.combatant.elevation_m <= 0 and seat.fighter.stance.status(motion.WINGED):
        marks.lift(moment.change, seat, motion.WINGED)


def _after_move(moment: Moment, mover: Seat, start: Spot | None) -> None:
    combatant = mover.combatant
    if combatant.elevation_m <= 0 and combatant.risen_m < 0 and mover.fighter.stance.status(motion.WINGED):
        text = f"{mover.name} is down, and has yet to switch from wings to legs."
        moment.sequel.say(mover, text, text)


def _end_phase(moment: Moment) -> None:
    change = moment.change
    for seat in moment.scene.seats:
        fighter, character = seat.fighter, seat.combatant.character
        if bodies.is_killed_by_air(fighter, moment.scene.encounter.turn):
            _die_of_air(moment, seat)
        elif fighter.health.painless and fighter.health.condition.fatigue and not fighter.health.condition.dead:
            vitals.store(change, character, after := bodies.refreshed(fighter.health))
            moment.sequel.say(seat, f"The pain shunt of {seat.name} brings fatigue down to {after.condition.fatigue}.")
        _fold_wings(moment, seat)
        if motion.is_powered(seat.fighter):
            _burn_thrust(moment, seat)


def _after_edit(moment: Moment) -> None:
    """An embolism runs its course after a fight, if poisons do."""
    for seat in moment.scene.seats if moment.scene.encounter.ended else ():
        if seat.fighter.stance.status(bodies.EMBOLISM):
            if moment.change.house[POISON_RUNS_ON] and not seat.health.condition.dead:
                _die_of_air(moment, seat)
            marks.lift(moment.change, seat, bodies.EMBOLISM)


def _die_of_air(moment: Moment, seat: Seat) -> None:
    vitals.store(moment.change, seat.combatant.character, seat.health.now(dead=True))
    moment.sequel.say(seat, f"{seat.name} dies of an embolism.", f"{seat.name} collapses.")


def _burn_thrust(moment: Moment, seat: Seat) -> None:
    wings = seat.fighter.implants.first(Kind.THRUSTERS)
    if wings and wings.doses_left:
        spend(moment.change, seat.combatant.character, wings, None, 1)
        if wings.doses_left == 1:
            marks.put(moment.change, seat, motion.GLIDING)
            text = f"{seat.name} runs out of thrust, and glides."
            moment.sequel.say(seat, text, text)


IMPLANTED = Reactions(
    shape=motion.shape,
    advise=lambda scene, seat: motion.limb_advice(seat.fighter),
    after_hit=_after_hit,
    after_critical=_after_critical,
    after_move=_after_move,
    after_edit=_after_edit,
    end_phase=_end_phase,
)
