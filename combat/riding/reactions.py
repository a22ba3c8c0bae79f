"""Riders go where their mount is put, and fall when it fails them."""

from characters.health.rules.blows import Impact
from combat.encounters.reactions import Moment, Reactions
from combat.encounters.selectors import Seat
from combat.encounters.services import saddles
from combat.fighters.rules.stance import MOUNTED
from combat.personal.services.landing import strike, throw_off
from combat.personal.services.narration import Story
from combat.riding.rules import sheds_riders


def _after_hit(moment: Moment, victim: Seat, striker: Seat | None, impact: Impact) -> None:
    _settle(moment, victim)


def _settle_all(moment: Moment) -> None:
    for seat in moment.scene.seats:
        _settle(moment, seat)


def _settle(moment: Moment, mount: Seat) -> None:
    if not mount.combatant.riders:
        return
    shed = sheds_riders(mount.fighter)
    for rider in map(moment.scene.seat_for, mount.combatant.riders):
        if shed or rider.health.down or rider.combatant.prone:
            _throw(moment, rider)
    saddles.carry(moment.change, moment.scene, mount, saddles.TRAVEL if mount.combatant.gait else saddles.PLACE)


def _take_stock(moment: Moment) -> None:
    """Everyone is loaded here, so it also finds those whose mount has left the fight."""
    _settle_all(moment)
    for seat in moment.scene.seats:
        tie = seat.combatant.stance.status(MOUNTED)
        if tie and tie.other_id and not seat.combatant.mount:
            _throw(moment, seat)


def _throw(moment: Moment, rider: Seat) -> None:
    if moment.scene.encounter.ended:
        saddles.leave(moment.change, rider)
        return
    text, story = f"{rider.name} falls from the mount.", Story()
    moment.sequel.say(rider, text, text)
    if blow := throw_off(moment.change, rider):
        story.hit(strike(moment.change, moment.scene, blow, rider, None, moment.roller))
        story.add_to(moment.sequel)


RIDERS = Reactions(
    after_hit=_after_hit,
    after_attack=lambda moment, attacker, result: _settle_all(moment),
    end_phase=_take_stock,
    after_edit=_take_stock,
)
