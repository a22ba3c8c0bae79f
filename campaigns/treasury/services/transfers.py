"""Money between a purse and a treasury."""

from enum import StrEnum
from uuid import UUID

from campaigns.treasury import selectors
from campaigns.treasury.services.lines import mind_the_payout
from campaigns.units.models import Unit
from campaigns.units.selectors import UNITS
from characters.gear.rules.ratings import debt
from characters.identity import selectors as characters
from characters.identity.models import Character
from characters.identity.services import advise
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import breach
from core.errors import Forbidden, Invalid, NotFound
from core.journal.change import Change, adding_to
from core.ledger import services as ledger
from core.ledger.models import Category, Line
from core.outcome import Done
from core.spelling import money
from core.users.models import User


class Direction(StrEnum):
    """As the treasury sees it."""

    IN = "in"
    OUT = "out"


def transfer(
    *, actor: User, unit_id: UUID, character_id: UUID, direction: Direction, amount: int, reason: str = ""
) -> Done[Line]:
    """Move money between a purse and the treasury. Players pay in from their own, and the leader's pays out.

    The reply is the payer's line.
    """
    paying_in = direction is Direction.IN
    found = UNITS.filter(pk=unit_id).first()
    if found is None:
        raise NotFound
    with adding_to(actor, found.campaign_id, Right.VIEW) as change:
        unit, character = _parties(change.viewer, unit_id, character_id)
        if paying_in:
            change.viewer.require(character, Right.PLAY)
        elif change.viewer.right(unit) < Right.PLAY:
            raise Forbidden("Only the leader's player or a GM can pay out of the treasury.")
        change.rely_on(unit, character)
        gain, why = amount if paying_in else -amount, f": {reason}" if reason else ""
        there, back = ("From", "To") if paying_in else ("To", "From")
        known = character.claim().public  # the ledger's readers may not know of an NPC
        name = character.name if known else "someone unnamed"
        ledger.post(change, unit.account_id, gain, f"{there} {name}{why}", Category.TRANSFER)
        ledger.post(change, character.purse_id, -gain, f"{back} {unit}{why}", Category.TRANSFER)
        own, units = (ledger.lines(account_id)[0] for account_id in (character.purse_id, unit.account_id))
        if paying_in:
            _mind_the_purse(change, character, own)
        else:
            mind_the_payout(change, unit, units.balance)
        payer, payee = (character, unit) if paying_in else (unit, character)
        text = f"{payer} pays {money(amount)} C-bills to {payee}{why}"
        reader_id = character.owner_id if change.by_gm else actor.pk
        change.describe(text, public=text if unit.open_books and known else "", reader_id=reader_id)
    return change.done(own if paying_in else units)


def _parties(viewer: Viewer, unit_id: UUID, character_id: UUID) -> tuple[Unit, Character]:
    """Someone who serves in a unit may pay into it without seeing its books."""
    character = characters.visible(viewer).filter(pk=character_id).first()
    if character and viewer.right(character) >= Right.PLAY:
        served = selectors.units_open_to(viewer, character).filter(pk=unit_id).first()
    else:
        served = None
    unit = served or viewer.fetch(UNITS, unit_id)
    if character is None or character.campaign_id != unit.campaign_id:
        raise Invalid("There is no such character in this campaign.", field="character")
    return unit, character


def _mind_the_purse(change: Change, character: Character, line: Line) -> None:
    if short := debt(line.balance):
        advise(change, character, short)
    if not (character.in_play or change.by_gm):
        text = f"{character} has paid in {money(-line.amount)} C-bills before the GM approved the character."
        advise(change, character, breach("Starting money", text))
