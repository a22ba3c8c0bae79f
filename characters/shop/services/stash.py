"""The party's stash, which every member of a campaign can see, add to and take from."""

from uuid import UUID

from characters.gear import parcels
from characters.gear.models import Gear
from characters.gear.services import MOST_LINES, editing_gear
from characters.identity.models import Character
from characters.identity.selectors import chosen, visible
from characters.shop.models import Stashed
from characters.shop.selectors import STASH
from characters.shop.services.trades import mind_the_build, mind_the_source
from core.access.claims import Right
from core.errors import Conflict
from core.journal.change import Change, editing
from core.outcome import Done
from core.records import named
from core.users.models import User


def put(*, actor: User, gear_id: UUID, quantity: int | None = None) -> Done[Stashed]:
    """Put an item, or some of a stack, into the party's stash."""
    with editing_gear(actor, gear_id) as (change, gear, _):
        character, campaign = gear.character, change.campaign
        if campaign is None:
            raise Conflict("Only a campaign has a party stash. Stow it instead.")
        if campaign.stash.filter(archived=False).count() >= MOST_LINES:
            raise Conflict(f"The stash is full: it holds at most {MOST_LINES} lines.")
        quantity = parcels.how_many(gear.name, gear.quantity, quantity)
        kept = parcels.set_aside(change, gear, quantity)
        stashed = change.create(Stashed(campaign=campaign, gear=kept, quantity=quantity, **named(gear.name)))
        parcels.part_with(change, gear, quantity)
        what = parcels.counted(gear.name, quantity)
        mind_the_build(change, character, f"stashed {what}")
        _announce(change, character, f"puts {what} into the stash")
    return change.done(stashed)


def take(*, actor: User, stashed_id: UUID, character_id: UUID, quantity: int | None = None) -> Done[Gear]:
    """Take an item, or some of a stack, out of the stash for a character whom you play."""
    with editing(actor, STASH, stashed_id, Right.VIEW) as (change, stashed):
        character = chosen(visible(change.viewer).filter(campaign=stashed.campaign_id), character_id, "character")
        change.viewer.require(character, Right.PLAY)
        quantity = parcels.how_many(stashed.name, stashed.quantity, quantity)
        received = parcels.deliver(change, stashed.gear, character, quantity=quantity)
        change.update(stashed, quantity=stashed.quantity - quantity, archived=quantity == stashed.quantity)
        what = parcels.counted(stashed.name, quantity)
        mind_the_build(change, character, f"took {what} from the stash")
        mind_the_source(change, character, stashed.gear.character, what)
        _announce(change, character, f"takes {what} from the stash")
    return change.done(received)


def discard(*, actor: User, stashed_id: UUID) -> Done[Stashed]:
    """As GM, remove a line from the stash."""
    with editing(actor, STASH, stashed_id, Right.RUN) as (change, stashed):
        change.update(stashed, archived=True)
        change.announce(f"The stash loses {parcels.counted(stashed.name, stashed.quantity)}")
    return change.done(stashed)


def _announce(change: Change, character: Character, deed: str) -> None:
    who = character.name if character.claim().public else "Someone"
    change.describe(f"{character} {deed}", public=f"{who} {deed}", reader_id=character.owner_id)
