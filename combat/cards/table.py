"""The cards of one battle. Only `Hand.cards` and the public plays ever say which card is where."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from combat.battles.board import Board
from combat.battles.models import Side
from combat.cards.deck import deck_of
from combat.cards.models import Card, DealtCard, Pile
from combat.cards.rules.house import HAND_SIZE
from combat.cards.rules.timing import is_due
from core.access.claims import Right
from core.errors import Invalid


@dataclass(frozen=True, slots=True)
class Hand:
    side: Side
    count: int
    cards: list[DealtCard] | None  # None if it is not the viewer's to see


@dataclass(frozen=True, slots=True)
class Play:
    dealt: DealtCard
    due: bool  # this is the moment to act on it


@dataclass(frozen=True)
class Table:
    board: Board
    dealt: list[DealtCard]

    def holds(self, side: Side) -> bool:
        """Having a unit on a side is not enough: the hand is its commander's."""
        return self.board.viewer.right(side) >= Right.PLAY

    def held_by(self, side: Side) -> list[DealtCard]:
        return [each for each in self.dealt if each.pile == Pile.HAND and each.side_id == side.pk]

    @cached_property
    def hands(self) -> list[Hand]:
        held = ((side, self.held_by(side)) for side in self.board.sides)
        return [Hand(side, len(cards), cards if self.holds(side) else None) for side, cards in held]

    @cached_property
    def plays(self) -> list[Play]:
        phase = self.board.phase
        shown = sorted((each for each in self.dealt if each.in_play), key=lambda each: -each.number)
        return [
            Play(each, self.board.battle.ended if each.unsettled else is_due(each.card.face, phase)) for each in shown
        ]

    @property
    def discards(self) -> list[DealtCard]:
        """With what has run its course, and the hand of a side that has left."""
        kept = {each for side in self.board.sides for each in self.held_by(side)}
        return [each for each in self.dealt if not (each in kept or each.in_play)]

    @cached_property
    def deck(self) -> list[Card]:
        return deck_of(self.board.battle.campaign_id)

    @property
    def undealt(self) -> list[Card]:
        """A card for each copy."""
        gone = Counter(each.card_id for each in self.dealt if not each.extra)
        return [card for card in self.deck for _ in range(card.face.rarity.copies - gone[card.pk])]

    @property
    def in_deck(self) -> int:
        """Players count by totals. If a GM removed a card, the true figure would tell them of copies in hands."""
        if self.board.by_gm:
            return len(self.undealt)
        copies = sum(card.face.rarity.copies for card in self.deck)
        return max(0, copies - sum(not each.extra for each in self.dealt))

    @property
    def in_discards(self) -> int:
        return len(self.discards)

    @property
    def hand_size(self) -> int:
        return self.board.house[HAND_SIZE]

    def in_hand(self, dealt_id: UUID) -> DealtCard:
        """Somebody else's card gives the same answer as none at all."""
        held = (each for hand in self.hands for each in hand.cards or ())
        if found := next((each for each in held if each.pk == dealt_id), None):
            return found
        raise Invalid("That card is not in your hand.", field="card")

    def in_play(self, dealt_id: UUID) -> DealtCard:
        if found := next((play.dealt for play in self.plays if play.dealt.pk == dealt_id), None):
            return found
        raise Invalid("That card is not in play.", field="card")


def table_of(board: Board) -> Table:
    rows = board.battle.dealt_cards.select_related("card", "side__commander", "defender__commander", "holder")
    dealt = list(rows.order_by("card__search_name", "pk"))
    for each in dealt:
        each.side.battle = board.battle
    return Table(board, dealt)
