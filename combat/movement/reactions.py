"""What happens by itself to those who fly, swim or swarm."""

from characters.health.rules.blows import Impact
from combat.encounters.reactions import Moment, Reactions
from combat.encounters.selectors import Seat
from combat.encounters.services import marks
from combat.fighters.rules.ground import elevation_phrase
from combat.fighters.rules.stance import Status
from combat.movement.rules import water
from combat.personal.rules.aftereffects import fall_of, must_fall
from combat.personal.services.landing import bring_down, strike
from combat.personal.services.narration import Story


def _creatures(moment: Moment) -> list[Seat]:
    return [seat for seat in moment.scene.seats if seat.combatant.character.is_creature]


def _drop_the_helpless(moment: Moment) -> None:
    """A fall that a hit causes is part of the hit. These are the others, such as from bleeding or a hold."""
    for seat in moment.scene.seats:
        if seat.combatant.altitude_m and must_fall(seat.fighter):
            metres, story = bring_down(moment.change, seat), Story()
            text = f"{seat.name} falls {metres} m out of the air."
            moment.sequel.say(seat, text, text)
            story.hit(strike(moment.change, moment.scene, fall_of(seat.fighter, metres), seat, None, moment.roller))
            story.add_to(moment.sequel)


def _end_phase(moment: Moment) -> None:
    _drop_the_helpless(moment)
    _lift_what_is_over(moment)
    _count_breath(moment)
    _drift(moment)


def _after_edit(moment: Moment) -> None:
    _drop_the_helpless(moment)
    _lift_what_is_over(moment)


def _lift_what_is_over(moment: Moment) -> None:
    for key, lasts in ((water.SUBMERGED, water.holds_breath), (water.ADRIFT, water.is_adrift)):
        over = [seat for seat in _creatures(moment) if seat.fighter.stance.status(key) and not lasts(seat.fighter)]
        marks.put_all(moment.change, [(seat, None) for seat in over], key)


def _count_breath(moment: Moment) -> None:
    under = [
        (seat, water.one_turn_longer(seat.fighter)) for seat in _creatures(moment) if water.holds_breath(seat.fighter)
    ]
    for seat, status in under:
        if water.is_out_of_breath(seat.fighter, status.value):
            text = f"{seat.name} is out of breath, and must surface."
            moment.sequel.say(seat, text, text if seat.combatant.character.in_party else "")
    marks.put_all(moment.change, under, water.SUBMERGED)


def _drift(moment: Moment) -> None:
    moved: list[tuple[Seat, int]] = []
    begun: list[tuple[Seat, Status]] = []
    for seat in _creatures(moment):
        if not water.is_adrift(seat.fighter):
            continue
        with moment.roller.about(str(seat.id)):
            drift = water.drift(seat.fighter, moment.roller)
        if drift.working:
            begun.append((seat, drift.status))
        if drift.working or drift.ends_at_m != seat.combatant.elevation_m:
            text = f"{seat.name} is {drift.status.name.lower()}, now {elevation_phrase(drift.ends_at_m)}"
            moment.sequel.say(seat, f"{text} ({drift.working})." if drift.working else f"{text}.", f"{text}.")
            moved.append((seat, drift.ends_at_m))
    moment.change.update_all((seat.combatant, {"elevation_m": metres}) for seat, metres in moved)
    for seat, _ in moved:
        seat.restance()
    marks.put_all(moment.change, begun)


def _count_the_dead(moment: Moment, victim: Seat, striker: Seat | None, impact: Impact) -> None:
    swarm, damage = impact.harm.after.swarm, impact.harm.after.condition.damage
    if swarm and (lost := swarm.left(damage - impact.harm.damage) - swarm.left(damage)):
        text = f"{victim.name} loses {lost:,} of its number, which leaves {swarm.left(damage):,}."
        moment.sequel.say(victim, text, text if Seat(victim.combatant, controlled=False).shows_numbers else "")


BODIES = Reactions(
    advise=lambda scene, seat: water.breathlessness(seat.fighter),
    after_hit=_count_the_dead,
    after_attack=lambda moment, attacker, result: _drop_the_helpless(moment),
    end_phase=_end_phase,
    after_edit=_after_edit,
    rolls=(water.BUOYANCY,),
)
