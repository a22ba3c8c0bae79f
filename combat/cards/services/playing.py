"""Playing a card from a hand, and taking one out of play."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from uuid import UUID

from combat.battles.board import Piece, board_of
from combat.battles.rules.turn import Cover
from combat.battles.selectors import BATTLES
from combat.battles.services.acting import log
from combat.battles.services.fates import Reckoning
from combat.cards.aims import Aim, Classes, aim_of
from combat.cards.models import Pile
from combat.cards.rules import timing
from combat.cards.rules.faces import BY_THE_BOOK, TERMS, Does, Face, ours
from combat.cards.rules.fortunes import Upheaval
from combat.cards.rules.wording import marked_rule, rule_of
from combat.cards.services import effects, fortunes
from combat.cards.services.hands import at_table
from combat.cards.table import Table, table_of
from combat.designs.rules.record import Location
from combat.designs.rules.weapons import Family
from core.access.check import Viewer
from core.access.claims import Right
from core.dice.roller import TypedDice, plain_name
from core.errors import Invalid
from core.journal.change import Change
from core.outcome import Done
from core.spelling import listing
from core.users.models import User


class Particulars(NamedTuple):
    """What only some cards ask their player."""

    weapons: Family | None
    location: Location | None
    upheaval: Upheaval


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
        face = aim.face
        if face.effect is Does.PARTS_SHORTAGE and weapons is None:
            raise Invalid("Say which type of weapon is short of parts.", field="weapons")
        change.warn(*aim.advice)
        change.rely_on(dealt.card, *(piece.participant.machine for piece in aim.reached))
        reckoning = _reckoning(change, aim, dice, margin)
        referee = reckoning.referee
        spared = [each.piece for each in aim.resistances if referee.passes(each.piece.unit, "resistance", each.check)]
        struck = [piece for piece in aim.reached if piece not in spared]
        lines = [f"{piece} resists it." for piece in spared]
        if spared and not struck:
            change.update(dealt, pile=Pile.DISCARDS.value)
            lines.append("The card is discarded.")
        else:
            number = max(each.number for each in table.dealt) + 1
            last_turn = timing.last_turn(face, battle.turn, board.phase)
            told = {"rule": marked_rule(face), "played_on": aim.played_on}
            change.update(dealt, pile=Pile.PLAYED.value, number=number, last_turn=last_turn, **told)
            lines += _take_effect(reckoning, table, aim, struck, Particulars(weapons, location, upheaval))
        lines += [note] if note else []
        change.update(dealt, outcome="\n".join(lines))
        text = f"{dealt.side} plays {face.name}{f' on {aim.played_on}' if aim.played_on else ''}"
        reckoning.tell(text, lines if face.effect in BY_THE_BOOK else [_summary(face), *lines])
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
            unmapped = (each.participant for each in inside if not each.participant.column)  # a hex keeps its cover
            change.update_all((row, {"cover": Cover.OPEN.value}) for row in unmapped)
        log(change, board.battle, f"{dealt} leaves play")
    return change.done(table_of(board))


def _reckoning(change: Change, aim: Aim, dice: TypedDice, margin: int | None) -> Reckoning:
    """With one unit rolling, its dice need not be named by its number."""
    names = [each.name for each in aim.resistances] + [each.name for each in aim.footings]
    typed = dict(dice or {})
    if len(names) == 1 and plain_name(names[0]) in typed:
        typed[names[0]] = typed.pop(plain_name(names[0]))
    if strange := [name for name in typed if plain_name(name) in ("resistance", "upright") and name not in names]:
        due = f"The rolls are {listing(names)}." if names else "It calls for none."
        raise Invalid(f"This card has no such roll. {due}", field=f"dice.{strange[0]}")
    return Reckoning(change, aim.board, typed, {} if margin is None else dict.fromkeys(names, margin))


def _take_effect(reckoning: Reckoning, table: Table, aim: Aim, struck: list[Piece], chosen: Particulars) -> list[str]:
    change, roller = reckoning.change, reckoning.referee.roller
    match aim.face.effect:
        case effect if effect in TERMS:
            return effects.lay_terms(change, aim, struck, chosen.weapons)
        case Does.DAMAGE | Does.CRITICAL:
            return effects.wreck(change, aim, struck, chosen.location)
        case Does.AMMUNITION:
            return effects.drain(change, aim, struck)
        case Does.GLORIOUS_VICTORY:
            return fortunes.glorious_victory(change, aim, roller)
        case Does.BATTLE_OBJECTIVE:
            return fortunes.battle_objective(change, table, aim, roller)
        case Does.NATURAL_FORTRESS:
            return fortunes.natural_fortress(change, aim)
        case Does.UNSTABLE_GEOLOGY:
            return (
                fortunes.earthquake(reckoning, aim) if aim.is_quake else fortunes.reshape(change, aim, chosen.upheaval)
            )
    return []


def _summary(face: Face) -> str:
    if face.effect is Does.REMINDER and face.text:
        return face.text
    return rule_of(face) + (" The figure is Musterbook's." if "effect" in ours(face) else "")
