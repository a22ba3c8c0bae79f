"""The steps that keep count of a suit's air, and of the strain on an untrained wearer."""

from dataclasses import replace

from characters.health import services as vitals
from characters.health.rules.wounds import strain
from characters.suits.rules.suit import Battlesuit
from characters.suits.selectors import worn_by
from characters.suits.services import state
from combat.battle_armor.rules import exertion, sealing
from combat.encounters.reactions import Moment
from combat.encounters.selectors import Seat
from combat.encounters.services import marks
from combat.fighters.rules.fighter import Arm
from combat.fighters.rules.stance import Status
from core.dice.checks import Result
from core.journal.change import Change
from core.spelling import listing


def store(change: Change, wearer: Seat, suit: Battlesuit) -> None:
    if row := worn_by(wearer.combatant.character):
        state.store(change, row, suit)
        wearer.refresh()


def say(moment: Moment, wearer: Seat, text: str, seen: str = "") -> None:
    """Players read all about a suit whose numbers they may know, and of any other only what is `seen`."""
    onlooker = Seat(wearer.combatant, controlled=False)
    moment.sequel.say(wearer, text, text if onlooker.shows_numbers else seen if onlooker.shows_states else "")


def note_strain(moment: Moment, wearer: Seat, status: Status) -> None:
    turn = moment.scene.encounter.turn
    if turn and exertion.is_untrained(wearer.fighter) and not wearer.fighter.stance.status(status.key):
        marks.put(moment.change, wearer, replace(status, last_turn=turn, secret=wearer.is_foe))


def after_use(change: Change, seat: Seat, arm: Arm, shots: int) -> None:
    if arm.fitting_id and arm.shots_left:
        state.spend_shots(change, arm.fitting_id, shots)
        seat.refresh()


def after_attack(moment: Moment, attacker: Seat, result: Result) -> None:
    """Both sides of a melee have fought in it."""
    own = attacker.combatant
    if any(arm.melee and arm.key == own.last_weapon for arm in attacker.fighter.arms):
        for seat in moment.scene.seats:
            if seat.id in (own.pk, own.last_target_id) and seat.combatant.suited:
                note_strain(moment, seat, exertion.GRAPPLED)


def end_phase(moment: Moment) -> None:
    for seat in moment.scene.seats:
        if seat.fighter.suit:
            _tire(moment, seat)
        if seat.fighter.suit or seat.fighter.stance.every(sealing.FAILING, sealing.EXPOSED):
            settle_air(moment, seat, closing=True)


def settle_air(moment: Moment, seat: Seat, *, closing: bool = False) -> None:
    due = sealing.air(seat.fighter, moment.scene.encounter.turn, closing=closing)
    present = seat.fighter.stance.every(sealing.FAILING, sealing.EXPOSED)
    if [replace(each, id=None) for each in present] == ([due] if due else []):
        return
    marks.put_all(moment.change, [(seat, due)], sealing.FAILING, sealing.EXPOSED)
    if due and due.last_turn:
        say(moment, seat, f"The air of {seat.name} will last until the end of turn {due.last_turn}.")
    elif due:
        text = f"{seat.name} is exposed to the surroundings."
        say(moment, seat, text, text)


def _tire(moment: Moment, wearer: Seat) -> None:
    if (check := exertion.check_due(wearer.fighter)) is None:
        return
    with moment.roller.about(str(wearer.id)):
        result = moment.sequel.roll(wearer, check.roll(moment.roller, exertion.ROLL))
    if not (points := exertion.fatigue(result.margin)):
        say(moment, wearer, f"{wearer.name} bears the strain of the suit.")
        return
    after = strain(wearer.health, fatigue=points).after
    worse = f" and is {listing(states)}" if (states := wearer.fighter.new_states(after)) else ""
    vitals.store(moment.change, wearer.combatant.character, after)
    wearer.refresh()
    say(moment, wearer, f"{wearer.name} takes {points} fatigue from the suit{worse}.")
