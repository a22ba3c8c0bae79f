"""What instincts do with nobody asking, and the advice that they give."""

from collections.abc import Iterator

from characters.health.rules.blows import Impact
from combat.encounters.models import Mark
from combat.encounters.reactions import Moment, Reactions
from combat.encounters.selectors import Scene, Seat, everyone_in
from combat.encounters.services import marks
from combat.fighters.rules.stance import RAGE
from combat.instincts import selectors
from combat.instincts.rules.nerve import NERVE, Outcome, outcome_of
from combat.instincts.rules.orders import ORDER, allows_attack
from combat.instincts.rules.packs import has_fallen, place_of
from combat.instincts.rules.rage import can_begin, is_raging
from combat.instincts.rules.shaping import shape
from combat.instincts.services import cold, nerve, orders, packs, rage
from core.advice import Advice, note
from core.dice.checks import Result
from core.dice.roller import NATURAL_TWELVE
from core.spelling import listing

MOST_NAMED = 4


def _after_hit(moment: Moment, victim: Seat, striker: Seat | None, impact: Impact) -> None:
    if impact.harm.damage:
        rage.after_damage(moment, victim, impact.harm.damage)
    if not victim.health.down:
        return
    marks.lift(moment.change, victim, NERVE, ORDER)
    rages = Mark.objects.filter(combatant__encounter=moment.scene.encounter, key=RAGE)
    if (place_of(victim.fighter) and has_fallen(victim.fighter)) or rages.exists():
        _settle(moment, everyone_in(moment.scene))


def _after_attack(moment: Moment, attacker: Seat, result: Result) -> None:
    roused = result.roll.natural == NATURAL_TWELVE and can_begin(attacker.fighter)
    if roused and selectors.foes_of(everyone_in(moment.scene), attacker):
        rage.begin(moment, attacker, "a natural 12")


def _end_phase(moment: Moment) -> None:
    seats = list(moment.scene.seats)
    if not any(map(selectors.is_creature, seats)):
        return
    for seat in seats:
        if lost := seat.health.bleeding_rate + sum(each.damage for each in seat.fighter.stance.statuses):
            rage.after_damage(moment, seat, lost)
    _settle(moment, seats, turn_ends=True)
    orders.lapse(moment.change, seats)


def _after_edit(moment: Moment) -> None:
    seats = list(moment.scene.seats)
    cold.spread(moment.change, seats)
    _settle(moment, seats)


def _settle(moment: Moment, seats: list[Seat], *, turn_ends: bool = False) -> None:
    """Rages first, since an alpha may fall as its own ends."""
    rage.settle(moment, seats, turn_ends=turn_ends)
    packs.settle(moment, seats)


def _advise(scene: Scene, seat: Seat) -> Iterator[Advice]:
    fighter = seat.fighter
    if seat.combatant.master and not (fighter.stance.status(ORDER) or is_raging(fighter) or outcome_of(fighter)):
        yield note(orders.RULE, f"{seat.name} has no order from its master.")


def _advise_attack(scene: Scene, seat: Seat, target: Seat) -> Iterator[Advice]:
    fighter = seat.fighter
    if is_raging(fighter):
        if (wanted := selectors.quarry_of(everyone_in(scene), seat)) and target not in wanted:
            names = listing([each.name for each in wanted[:MOST_NAMED]], "or")
            yield note("Blood Rage", f"{seat.name} goes for the nearest, and other species first: {names}.")
        return
    if outcome_of(fighter) is Outcome.FLEES:
        yield note("Flee-or-Fight", f"{seat.name} is fleeing.")
    if (given := fighter.stance.status(ORDER)) and not allows_attack(given, target.id):
        yield note(orders.RULE, f"That is not what {seat.name} was told to do.")


INSTINCTIVE = Reactions(
    shape=shape,
    advise=_advise,
    advise_attack=_advise_attack,
    after_hit=_after_hit,
    after_dose=rage.after_damage,
    after_attack=_after_attack,
    end_phase=_end_phase,
    after_edit=_after_edit,
    rolls=(rage.ROLL, nerve.ROLL),
)
