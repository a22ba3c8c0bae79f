"""Dealing, drawing and discarding. The journal names a card in a hand only to its commander and the GMs."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from uuid import UUID

from combat.battles.models import Battle, Side
from combat.battles.services.acting import editing_battle, log
from combat.cards.models import Card, DealtCard, Pile
from combat.cards.rules.house import HAND_SIZE
from combat.cards.services.counters import save_tally
from combat.cards.services.deck import started
from combat.cards.table import Table, table_of
from combat.cards.tallies import standing_of
from core import advice
from core.access.claims import Right
from core.errors import Conflict, Forbidden, Invalid
from core.journal.change import Change
from core.journal.reports import Report
from core.outcome import Done
from core.records import searchable
from core.rulebook import names
from core.spelling import listing
from core.users.models import User


@contextmanager
def at_table(actor: User, battle_id: UUID, need: Right = Right.VIEW) -> Iterator[tuple[Change, Table]]:
    with editing_battle(actor, battle_id, need) as (change, board):
        yield change, table_of(board)


def deal(*, actor: User, battle_id: UUID, count: int | None = None) -> Done[Table]:
    """As GM, shuffle the deck and fill each side's hand. A commander's extra cards come on top, and are used up."""
    with at_table(actor, battle_id, Right.RUN) as (change, table):
        battle, size = table.board.battle, count or change.house[HAND_SIZE]
        if not table.board.sides:
            raise Conflict("Add the sides first, so that there is someone to deal to.")
        started(change, battle.campaign_id)
        dealt: dict[Side, list[Card]] = {}
        for side in table.board.sides:
            tally = standing_of(battle.campaign_id, side.commander).tally
            extra = 0 if battle.ended else tally.extra_cards
            if wanted := max(0, size - len(table.held_by(side))) + extra:
                dealt[side] = draw_for(change, table, side, wanted)
            if extra:
                save_tally(change, tally, extra_cards=0)
        if not dealt:
            raise Conflict(f"Every side already holds {_cards(size)}.")
        text = f"Dealt {listing([f'{_cards(len(cards))} to {side}' for side, cards in dealt.items()])}"
        log(change, battle, text)
    return change.done(table_of(table.board))


def draw(*, actor: User, battle_id: UUID, side: str = "", count: int = 1, card: str = "") -> Done[Table]:
    """Draw for a side that you command. A GM may name the `card`, as when it was drawn from a printed deck."""
    with at_table(actor, battle_id) as (change, table):
        battle, drawer = table.board.battle, _own_side(table, side)
        if card and not change.by_gm:
            raise Forbidden("Only a GM can pick a card from the deck.")
        had = sum(each.side_id == drawer.pk for each in table.dealt)
        if not change.by_gm and had + count > change.house[HAND_SIZE]:
            change.warn(advice.breach("BattleCards", f"{drawer} has had its {_cards(change.house[HAND_SIZE])}."))
        started(change, battle.campaign_id)
        if card:
            cards = _hand_over(change, table, drawer, [_named(table, card)])
        else:
            cards = draw_for(change, table, drawer, count)
        secret = f"{drawer} draws {listing([each.name for each in cards])}"
        tell(change, battle, drawer, secret, f"{drawer} draws {_cards(len(cards))}")
    return change.done(table_of(table.board))


def discard(*, actor: User, battle_id: UUID, dealt_id: UUID) -> Done[Table]:
    """Put a card from your hand on the discards, face down."""
    with at_table(actor, battle_id) as (change, table):
        dealt = table.in_hand(dealt_id)
        change.update(dealt, pile=Pile.DISCARDS.value)
        side = dealt.side
        tell(change, table.board.battle, side, f"{side} discards {dealt}", f"{side} discards a card")
    return change.done(table_of(table.board))


def reshuffle(*, actor: User, battle_id: UUID, hands: bool = False) -> Done[Table]:
    """As GM, shuffle the discards back into the deck, and with `hands` what the sides hold too."""
    with at_table(actor, battle_id, Right.RUN) as (change, table):
        held = [each for side in table.board.sides for each in table.held_by(side) if hands and not each.extra]
        if not (returned := table.discards + held):
            raise Conflict("There are no cards to shuffle back.")
        change.delete_all(returned)
        log(change, table.board.battle, f"Shuffled {_cards(len(returned))} back into the deck")
    return change.done(table_of(table.board))


def draw_for(change: Change, table: Table, side: Side, count: int) -> list[Card]:
    """The deck is shuffled afresh for each draw, and the discards join it when it runs out."""
    cards = change.draw_lots(table.undealt, count)
    _hand_over(change, table, side, cards)
    if len(cards) < count:
        discards = table.discards
        change.delete_all(discards)
        table.dealt[:] = [each for each in table.dealt if each not in discards]
        cards += _hand_over(change, table, side, change.draw_lots(table.undealt, count - len(cards)))
    if len(cards) < count:
        raise Conflict("The deck has too few cards left for that, even with the discards.")
    return cards


def tell(change: Change, battle: Battle, side: Side, secret: Report | str, public: Report | str) -> None:
    if battle.hidden:
        change.describe(secret)
    else:
        change.describe(secret, public=public, reader_id=side.commander_id)


def _hand_over(change: Change, table: Table, side: Side, cards: Sequence[Card]) -> list[Card]:
    rows = [DealtCard(battle=table.board.battle, card=card, side=side) for card in cards]
    change.create_all(rows)
    table.dealt.extend(rows)
    return list(cards)


def _own_side(table: Table, name: str) -> Side:
    own = [side for side in table.board.sides if table.holds(side)]
    if not name and len(own) > 1:
        raise Invalid("Say which side draws.", field="side")
    side = table.board.side(name) if name else next(iter(own), None)
    if side is None or side not in own:
        raise Forbidden("Only a side's commander or a GM can draw for it.")
    return side


def _named(table: Table, name: str) -> Card:
    card = next((each for each in table.deck if name == str(each.pk) or searchable(name) == each.search_name), None)
    if card is None:
        raise Invalid(names.unknown("card", name, [each.name for each in table.deck]).message, field="card")
    if card not in table.undealt:
        raise Invalid(f"No copy of {card} is left in the deck.", field="card")
    return card


def _cards(count: int) -> str:
    return f"{count} card{'s' * (count != 1)}"
