"""A GM's changes to the campaign's deck."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from combat.cards import deck
from combat.cards.models import Card
from combat.cards.rules.faces import AMOUNTS, BY_THE_BOOK, HARMS, STARTER, USUAL_TARGETS, Does, Face, Target
from combat.designs.rules.blueprint import Kind
from core.access.claims import Right
from core.errors import Conflict, Invalid
from core.journal.change import Change, adding_to, editing
from core.outcome import Done
from core.records import searchable
from core.users.models import User

MOST_CARDS = 200


def started(change: Change, campaign_id: UUID) -> list[Card]:
    """Every card of the campaign, removed ones too. The starter deck is stored if nothing is yet."""
    if not (cards := deck.stored(campaign_id)):
        change.create_all(cards := deck.starter(campaign_id))
    return cards


def reset_deck(*, actor: User, campaign_id: UUID) -> Done[None]:
    """Put the 25 starter cards in the deck, as they first were. The GM's own cards stay."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        starters = [card for card in started(change, campaign_id) if card.key]
        change.update_all((card, deck.columns(STARTER[card.key]) | {"archived": False}) for card in starters)
        if change.wrote:
            change.announce("The BattleCards deck has its 25 starter cards")
    return change.done(None)


def add_card(*, actor: User, campaign_id: UUID, **values: Any) -> Done[Card]:
    """Add a card of the GM's own. An Attack or Enhancement is played on a unit, unless `target` says otherwise."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        face = Face(**values)
        if "target" not in values:
            face = replace(face, target=USUAL_TARGETS.get(face.type, Target.BATTLE))
        card = Card(campaign_id=campaign_id, **deck.columns(_checked(face)))
        _require_room(started(change, campaign_id), card, face.name)
        change.create(card)
        change.announce(f"Added the card {card}")
    return change.done(card)


def edit_card(*, actor: User, card_id: UUID, **values: Any) -> Done[Card]:
    """Change a card. What copies in play have already done stays as it is."""
    with editing(actor, deck.CARDS, card_id, Right.RUN) as (change, card):
        _rewrite(change, card, _checked(replace(card.face, **values)), "Changed")
    return change.done(card)


def reset_card(*, actor: User, card_id: UUID) -> Done[Card]:
    """Put a starter card back as it first was."""
    with editing(actor, deck.CARDS, card_id, Right.RUN) as (change, card):
        if not card.key:
            raise Conflict(f"{card} is your own card, so it has nothing to go back to.")
        _rewrite(change, card, STARTER[card.key], "Reset")
    return change.done(card)


def remove_card(*, actor: User, card_id: UUID) -> Done[Card]:
    """Take a card out of the deck. Copies that are already in a hand can still be played."""
    with editing(actor, deck.CARDS, card_id, Right.RUN) as (change, card):
        change.update(card, archived=True)
        change.announce(f"Removed the card {card}")
    return change.done(card)


def restore_card(*, actor: User, card_id: UUID) -> Done[Card]:
    """Put a removed card back in the deck."""
    with editing(actor, deck.CARDS, card_id, Right.RUN, archived=True) as (change, card):
        _rewrite(change, card, card.face, "Restored")
    return change.done(card)


def _rewrite(change: Change, card: Card, face: Face, verb: str) -> None:
    _require_room(deck.stored(card.campaign_id), card, face.name)
    change.update(card, **deck.columns(face), archived=False)
    if change.wrote:
        change.announce(f"{verb} the card {card}")


def _require_room(cards: list[Card], card: Card, name: str) -> None:
    others = [each for each in cards if not each.archived and each.pk != card.pk]
    if any(each.search_name == searchable(name) for each in others) and searchable(name):
        raise Invalid(f"The deck already has a card called “{name}”.", field="name")
    if len(others) >= MOST_CARDS:
        raise Invalid(f"A deck holds at most {MOST_CARDS} different cards.")


def _checked(face: Face) -> Face:
    """Without the values for which its effect has no use."""
    face = replace(face, units=tuple(kind for kind in Kind if kind in face.units))
    if face.effect in BY_THE_BOOK:
        target = Target.SIDE if face.effect is Does.BATTLE_OBJECTIVE else Target.BATTLE
        return replace(face, target=target, amount=0, units=tuple(Kind), turns=None, resistible=False)
    if not face.units:
        raise Invalid("Choose at least one kind of unit.", field="units")
    if face.effect is Does.REMINDER:
        return replace(face, amount=0)
    low, high = AMOUNTS[face.effect]
    if not (face.amount and low <= face.amount <= high):
        raise Invalid(f"This effect needs an amount from {low} to {high}{', but not 0' * (low < 0)}.", field="amount")
    return replace(face, turns=None, moment=None) if face.effect in HARMS else face
