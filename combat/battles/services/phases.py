"""From initiative, through the phases of each turn, to a battle's end."""

from collections.abc import Iterator, Mapping
from typing import Any
from uuid import UUID

from combat.battles.board import Board, board_of
from combat.battles.models import Battle
from combat.battles.rules.house import INITIATIVE_DICE
from combat.battles.rules.initiative import from_the_loser
from combat.battles.rules.turn import Gait, Phase
from combat.battles.services.acting import editing_battle, log, require_under_way
from combat.battles.services.fates import Reckoning
from core.advice import Advice, choice, note
from core.dice.roller import TypedDice, plain_name
from core.errors import Conflict, Invalid
from core.journal.change import Change
from core.journal.reports import Report
from core.outcome import Done
from core.spelling import listing
from core.users.models import User

NEW_PHASE: dict[str, Any] = {"acted": False, "spent": 0, "made_close_attack": False}
NEW_TURN = NEW_PHASE | {"gait": Gait.STATIONARY.value, "moved": 0, "heat_gained": 0}


def roll_initiative(*, actor: User, battle_id: UUID, dice: TypedDice = None, first: str = "") -> Done[Battle]:
    """Begin the battle. Initiative is rolled only this once. With `first`, that side moves first and nobody rolls."""
    with editing_battle(actor, battle_id) as (change, board):
        battle, sides = board.battle, {side.name: side for side in board.sides}
        if board.phase is not Phase.SETUP:
            raise Conflict("Initiative is rolled once, before the first turn. From then on it alternates.")
        if not board.pieces:
            raise Invalid("Add some units first.")
        if len({piece.side for piece in board.pieces}) < 2:
            change.warn(note("Sides", "Only one side has units so far."))
        roller = change.roller({board.side(name, f"dice.{name}").name: faces for name, faces in (dice or {}).items()})
        bonuses = {name: side.initiative_bonus for name, side in sides.items() if side.initiative_bonus}
        if first:
            chosen = board.side(first, "first")
            ranked = sorted(sides, key=lambda name: name != chosen.name)
        else:
            ranked = from_the_loser(list(sides), roller, board.house[INITIATIVE_DICE], bonuses)
        change.update_all((sides[name], {"initiative": place}) for place, name in enumerate(ranked, 1))
        change.update(battle, turn=1, phase=Phase.MOVE.value)
        whose = (roll.name if roll.name in sides else f"then {plain_name(roll.name)}" for roll in roller.rolls)
        rolled = ", ".join(f"{name} {roll.total}" for name, roll in zip(whose, roller.rolls, strict=True))
        added = "".join(f" {name} adds {bonus}." for name, bonus in bonuses.items())
        lines = (f"Initiative: {rolled}.{added}",) if rolled else ()
        log(change, battle, Report(f"Turn 1: {ranked[0]} moves first", lines=lines))
    return change.done(battle)


def next_phase(
    *, actor: User, battle_id: UUID, dice: TypedDice = None, margins: Mapping[str, int] | None = None
) -> Done[Battle]:
    """End the phase: its damage lands, heat is settled if the turn ends too, and the rolls that fall due are made."""
    with editing_battle(actor, battle_id) as (change, board):
        battle = board.battle
        require_under_way(battle)
        change.warn(*loose_ends(board))
        following = board.phase.following
        reckoning = settle(change, board, Reckoning(change, board, dice, margins), ends_turn=following is Phase.MOVE)
        begin(change, board, following)
        after = board_of(change.viewer, battle)
        if after.decided and not board.decided:
            news = [verdict(after)]
            change.warn(note("Victory", f"{news[0]} The battle can be ended."))
        else:
            news = [f"{after.sides_in_turn[0]} moves first."] if following is Phase.MOVE else []
        reckoning.tell(battle.stage, news)
    return change.done(battle)


def end(change: Change, board: Board, text: str) -> None:
    reckoning = settle(change, board, Reckoning(change, board), ends_turn=False)
    after = board_of(change.viewer, board.battle)
    news = [verdict(after)] if after.decided else []
    change.update_all((side, {"won": side == after.victor}) for side in board.sides)
    begin(change, board, Phase.ENDED)
    reckoning.tell(text, news)


def settle(change: Change, board: Board, reckoning: Reckoning, *, ends_turn: bool) -> Reckoning:
    for unit in board.units:
        reckoning.of(unit).settle(board.hurts_on(unit.id), ends_turn=ends_turn)
    reckoning.save()
    change.update_all((harm, {"landed": True}) for harm in board.harms)
    return reckoning


def begin(change: Change, board: Board, phase: Phase) -> None:
    new_turn = phase is Phase.MOVE
    change.update_all((piece.participant, NEW_TURN if new_turn else NEW_PHASE) for piece in board.pieces)
    change.update(board.battle, phase=phase.value, turn=board.battle.turn + new_turn)


def loose_ends(board: Board) -> Iterator[Advice]:
    if board.phase is Phase.MOVE and (waiting := [piece.name for piece in board.waiting]):
        who = listing(waiting) if len(waiting) < 4 else f"{len(waiting)} units"
        yield note("Movement", f"Stationary for want of a move: {who}.")
    if count := sum(not critical.part for harm in board.harms for critical in harm.criticals.all()):
        yield choice("Criticals", f"Not picked by a player, and so picked for them as the phase ends: {count}.")


def verdict(board: Board) -> str:
    return f"{board.victor} holds the field." if board.victor else "No side is left standing."
