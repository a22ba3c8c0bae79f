"""Selling gear, and giving it away."""

from dataclasses import dataclass
from uuid import UUID

from characters.gear import parcels
from characters.gear.services import editing_gear
from characters.identity.models import Character
from characters.identity.selectors import chosen
from characters.identity.services import advise, tell
from characters.shop.rules.selling import sale_price
from characters.shop.selectors import takers
from core.advice import breach
from core.errors import Forbidden
from core.journal.change import Change
from core.ledger import services as ledger
from core.ledger.models import Category
from core.outcome import Done
from core.spelling import money
from core.users.models import User


@dataclass(frozen=True, slots=True)
class Trade:
    giver: Character
    name: str
    quantity: int
    price: int = 0
    received_id: UUID | None = None

    def __str__(self) -> str:
        return parcels.counted(self.name, self.quantity)


def sell(*, actor: User, gear_id: UUID, quantity: int | None = None, price: int | None = None) -> Done[Trade]:
    """Sell an item, or some of a stack, for the house's share of its worth. A GM may set any `price`."""
    with editing_gear(actor, gear_id) as (change, gear, held):
        seller, quantity = gear.character, parcels.how_many(gear.name, gear.quantity, quantity)
        usual = sale_price(held, quantity, change.house).value
        if price not in (None, usual) and not change.by_gm:
            raise Forbidden("Only a GM can set the price of a sale.", field="price")
        trade = Trade(seller, gear.name, quantity, usual if price is None else price)
        parcels.part_with(change, gear, quantity)
        ledger.post(change, seller.purse_id, trade.price, f"Sold {trade}", Category.GEAR)
        mind_the_build(change, seller, f"sold {trade}")
        tell(change, seller, f"{seller} sells {trade} for {money(trade.price)} C-bills")
    return change.done(trade)


def give(*, actor: User, gear_id: UUID, taker_id: UUID, quantity: int | None = None) -> Done[Trade]:
    """Hand an item, or some of a stack, to another character, with its ammunition and all that was done to it."""
    with editing_gear(actor, gear_id) as (change, gear, _):
        giver, quantity = gear.character, parcels.how_many(gear.name, gear.quantity, quantity)
        taker = chosen(takers(change.viewer, giver), taker_id, "to", "other character")
        received = parcels.hand_over(change, gear, taker, quantity)
        trade = Trade(giver, gear.name, quantity, received_id=received.pk)
        mind_the_build(change, giver, f"gave away {trade}")
        mind_the_source(change, taker, giver, str(trade))
        text = f"{giver} gives {trade} to {taker}"
        if giver.known_to_party and taker.known_to_party:
            change.announce(text)
        elif giver.owner_id:
            tell(change, giver, text if giver.knows_of(taker) else f"{giver} gives away {trade}")
        else:
            tell(change, taker, text if taker.knows_of(giver) or not taker.owner_id else f"{taker} is given {trade}")
    return change.done(trade)


def mind_the_build(change: Change, character: Character, deed: str) -> None:
    """The review of a build sees only what is still owned, so it must hear of whatever left."""
    if not (character.in_play or change.by_gm):
        advise(change, character, breach("Starting gear", f"{character} {deed} before entering play."))


def mind_the_source(change: Change, taker: Character, source: Character, what: str) -> None:
    """A player can make any number of drafts, each with starting money, and the GM may never review one."""
    own_draft = source.owner_id == taker.owner_id and not (source.in_play or source.is_npc)
    if own_draft and taker.in_play and not change.by_gm:
        advise(change, taker, breach("Starting gear", f"{what} came from {source}, who has not entered play."))
