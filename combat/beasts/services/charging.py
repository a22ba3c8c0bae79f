"""The move that a ram is, a ram against a vehicle, and a walking plant's way over others."""

from dataclasses import replace
from uuid import UUID

from characters.sheet.rules import Gait
from combat.beasts.rules import charges
from combat.beasts.rules.lunges import Trample
from combat.beasts.rules.repertoire import RUN_UP_M, Feat, feats_of, lacking, nature_of
from combat.encounters.reactions import Moment
from combat.encounters.selectors import Seat, everyone_in
from combat.fighters.rules.stance import Cover, Spot
from combat.melee.rules.exchange import MeleeSetup
from combat.melee.rules.outcome import resolve
from combat.melee.selectors import brawler
from combat.melee.services.fates import close_on
from combat.movement.services import tire
from combat.personal.rules.budget import Cost
from combat.personal.services.acting import Acted, acting, heed
from combat.personal.services.landing import strike
from combat.personal.services.narration import Story
from core.dice.roller import TypedDice
from core.journal.change import Change
from core.outcome import Done
from core.users.models import User


def ram_vehicle(
    *,
    actor: User,
    encounter_id: UUID,
    combatant_id: UUID,
    bar: int,
    tons: int,
    metres: int = RUN_UP_M,
    dice: TypedDice = None,
) -> Done[Acted]:
    """Ram a vehicle that is not in the fight. Damage to an armored one comes back at the rammer."""
    with acting(actor, encounter_id, combatant_id, Cost.SIMPLE) as (change, scene, seat):
        fighter, roller, story = seat.fighter, change.roller(dice), Story(actor=seat)
        nature_of(fighter)
        heed(change, (*lacking(fighter, Feat.RAM), *charges.bad_run(fighter, metres, Feat.RAM)))
        collision = charges.Collision(fighter, metres, bar, tons)
        run_at(change, seat, None, metres, Feat.RAM)
        result = story.roll(seat, collision.check.roll(roller, "attack"))
        dealt = collision.damage(result.margin).value if result.success else 0
        if dealt and bar:
            story.hit(strike(change, scene, collision.recoil, seat, None, roller))
        did = f"rams a vehicle for {dealt} damage" if result.success else "misses a vehicle"
        recoil = ", and is hurt in return" if story.hits else ""
        acted = story.tell(change, scene, f"{{actor}} {did}{recoil}", result, success=result.success)
    return change.done(acted)


def run_at(change: Change, seat: Seat, target: Seat | None, metres: int, feat: Feat) -> None:
    gait = charges.gait_for(seat.fighter, metres, feat)
    change.update(seat.combatant, gait=gait, moved_m=metres, mp_spent=metres, cover=Cover.NONE, prone=False)
    seat.restance()
    if target:
        close_on(change, seat, target)
    if gait.counts_as is Gait.SPRINT:
        tire(change, seat)
    seat.refresh()


def trample_the_way(moment: Moment, seat: Seat, start: Spot | None) -> None:
    """After a move, nearest first."""
    end = seat.combatant.spot
    if not (start and end and Feat.TRAMPLE in feats_of(seat.fighter)):
        return
    seat.refresh()
    others = [each for each in everyone_in(moment.scene) if each.combatant not in seat.combatant.team]
    placed = ((charges.crossed_at(start, end, spot), each) for each in others if (spot := each.combatant.spot))
    for metres, victim in sorted(((m, each) for m, each in placed if m), key=lambda pair: pair[0]):
        if not seat.health.down:
            _trample(moment, seat, victim, metres)


def _trample(moment: Moment, seat: Seat, victim: Seat, metres: int) -> None:
    """The move is the attack, and so is no penalty on it."""
    change, scene, roller = moment.change, moment.scene, moment.roller
    plant, foe = replace(seat.fighter, stance=replace(seat.fighter.stance, gait=None)), brawler(scene, victim)
    trample = Trample(plant, charges.trampling_arm(plant), foe, MeleeSetup(metres=metres))
    with roller.about(str(victim.id)):
        done = resolve(trample, roller)
    for each, tally in ((seat, done.attack), (victim, done.defence)):
        if tally:
            moment.sequel.roll(each, tally.results[0])
    text = f"{victim.name} {'is trampled' if done.on_target.blow else 'gets out of the way'}."
    moment.sequel.say(victim, text, text)
    if plain := done.on_target.blow:
        story = Story()
        story.hit(strike(change, scene, trample.blows(plain, 0, None)[0], victim, seat, roller))
        story.add_to(moment.sequel)
