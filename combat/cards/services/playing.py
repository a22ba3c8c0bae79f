"""Playing a card from a hand, and taking one out of play."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from combat.battles.board import Piece, board_of
from combat.battles.rules.turn import Cover, Phase
from combat.battles.selectors import BATTLES
from combat.battles.services.acting import log
from combat.cards.aims import Aim, Classes, aim_of
from combat.cards.models import Pile
from combat.cards.rules import timing
from combat.cards.rules.faces import TERMS, Does
from combat.cards.rules.fortunes import UPHEAVALS, Upheaval
from combat.cards.rules.wording import rule_of
from combat.cards.services import effects, fortunes
from combat.cards.services.hands import at_table
from combat.cards.services.quakes import quake
from combat.cards.table import Table, table_of
from combat.designs.rules.record import Location
from combat.designs.rules.weapons import Family
from core.access.check import Viewer
from core.access.claims import Right
from core.dice.checks import Result
from core.dice.roller import Roller, TypedDice
from core.errors import Forbidden, Invalid
from core.journal.change import Change
from core.journal.reports import Report
from core.outcome import Done
from core.users.models import User


def odds(*, actor: User, battle_id: UUID, dealt_id: UUID, **choices: Any) -> Done[Aim]:
    """Whom a card in your hand would reach, and the chance of each roll that would follow. Nothing is changed."""
    viewer = Viewer(actor)
    board = board_of(viewer, viewer.fetch(BATTLES, battle_id))
    aim = aim_of(board, table_of(board).in_hand(dealt_id), **choices)
    return Done(aim, warnings=tuple(aim.advice))


def play(
    *,
    actor: User,
    battle_id: UUID,
    dealt_id: UUID,
    side_name: str = "",
    participant_ids: Sequence[UUID] = (),
    classes: Classes | None = None,
    weapons: Family | None = None,
    location: Location | None = None,
    upheaval: Upheaval = Upheaval.MAJOR,
    note: str = "",
    margin: int | None = None,
    dice: TypedDice = None,
) -> Done[Table]:
    """Play a card from your hand: on the battle, on a `side`, or on `participants`."""
    with at_table(actor, battle_id) as (change, table):
        board, battle, dealt = table.board, table.board.battle, table.in_hand(dealt_id)
        aim = aim_of(board, dealt, side_name, participant_ids, classes)
        face, roller = aim.face, change.roller(dice)
        if margin is not None and not change.by_gm:
            raise Forbidden("Only a GM can give a margin in place of a roll.")
        if face.effect is Does.PARTS_SHORTAGE and weapons is None:
            raise Invalid("Say which type of weapon is short of parts.", field="weapons")
        change.warn(*aim.advice)
        change.rely_on(dealt.card, *(piece.participant.machine for piece in aim.reached))
        results, spared = _resist(aim, roller, margin)
        struck = [piece for piece in aim.reached if piece not in spared]
        lines = [f"{piece} resists it." for piece in spared]
        if spared and not struck:
            change.update(dealt, pile=Pile.DISCARDS.value)
            lines.append("The card is discarded.")
        else:
            number = max(each.number for each in table.dealt) + 1
            last_turn = timing.last_turn(face, battle.turn, board.phase)
            change.update(dealt, pile=Pile.PLAYED.value, number=number, last_turn=last_turn, played_on=aim.played_on)
            if face.effect is not Does.UNSTABLE_GEOLOGY:
                lines += _take_effect(change, table, aim, struck, weapons, location)
            elif board.phase is Phase.SETUP:
                lines.append(f"{UPHEAVALS[upheaval]}.")
            else:
                results, lines = quake(change, aim, roller, margin)
            lines += [note] if note else []
            change.update(dealt, outcome="\n".join(lines))
        text = f"{dealt.side} plays {face.name}{f' on {aim.played_on}' if aim.played_on else ''}"
        log(change, battle, Report(text, tuple(results), (*([rule_of(face)] if face.amount else []), *lines)))
    return change.done(table_of(board))


def end_card(*, actor: User, battle_id: UUID, dealt_id: UUID) -> Done[Table]:
    """As GM, discard a card that is in play, and lift its modifiers. Damage and counters stay."""
    with at_table(actor, battle_id, Right.RUN) as (change, table):
        board, dealt = table.board, table.in_play(dealt_id)
        change.delete_all(list(board.battle.effects.filter(origin=dealt.pk)))
        change.update(dealt, pile=Pile.DISCARDS.value)
        fortresses = [play.dealt for play in table.plays if play.dealt.card.effect == Does.NATURAL_FORTRESS]
        if fortresses == [dealt]:
            inside = (each for each in board.pieces if each.unit.cover is Cover.NATURAL_FORTRESS)
            change.update_all((each.participant, {"cover": Cover.OPEN.value}) for each in inside)
        log(change, board.battle, f"{dealt} leaves play")
    return change.done(table_of(board))


def _resist(aim: Aim, roller: Roller, margin: int | None) -> tuple[list[Result], list[Piece]]:
    if margin is not None:
        return [], [each.piece for each in aim.resistances if margin >= 0]
    rolled = {each.piece: each.check.roll(roller, "resistance", explodes=False) for each in aim.resistances}
    return list(rolled.values()), [piece for piece, result in rolled.items() if result.success]


def _take_effect(
    change: Change, table: Table, aim: Aim, struck: list[Piece], weapons: Family | None, location: Location | None
) -> list[str]:
    match aim.face.effect:
        case effect if effect in TERMS:
            return effects.lay_terms(change, aim, struck, weapons)
        case Does.DAMAGE | Does.CRITICAL:
            return effects.wreck(change, aim, struck, location)
        case Does.AMMUNITION:
            return effects.drain(change, aim, struck)
        case Does.GLORIOUS_VICTORY:
            return fortunes.glorious_victory(change, aim, change.last_roller)
        case Does.BATTLE_OBJECTIVE:
            return fortunes.battle_objective(change, table, aim, change.last_roller)
        case Does.NATURAL_FORTRESS:
            return fortunes.natural_fortress(change, aim)
    return []
