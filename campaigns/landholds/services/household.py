"""The posts of a landhold's household."""

from uuid import UUID

from campaigns.landholds import selectors
from campaigns.landholds.models import Retainer
from campaigns.landholds.rules.book import Post
from campaigns.landholds.selectors import RETAINERS, public_name
from campaigns.landholds.services.steps import editing_estate, tell
from characters.identity.services import advise
from core.access.claims import Right
from core.advice import breach
from core.errors import Conflict, Invalid
from core.journal.change import Change, editing
from core.outcome import Done
from core.records import named
from core.users.models import User

MOST_RETAINERS = 50


def appoint(
    *,
    actor: User,
    landhold_id: UUID,
    post: Post,
    name: str = "",
    character_id: UUID | None = None,
    administers: bool = False,
) -> Done[Retainer]:
    """Give a post to a `character`, or to someone with only a `name`. One character may make the yearly check."""
    with editing_estate(actor, landhold_id) as (change, estate):
        land, household = estate.landhold, estate.landhold.household.all()
        if bool(name) == bool(character_id):
            raise Invalid("Either choose a character or type a name.", field="name")
        if len(household) >= MOST_RETAINERS:
            raise Invalid(f"A household lists at most {MOST_RETAINERS} people.")
        retainer = Retainer(landhold=land, post=post.key, **named(name))
        if character_id:
            retainer.character = selectors.person(change.viewer, land.campaign_id, character_id, "character")
            if any((row.post, row.character_id) == (post.key, character_id) for row in household):
                raise Conflict(f"{retainer.character} already has that post.")
            change.rely_on(retainer.character)
        change.create(retainer)
        if administers:
            _entrust(change, retainer)
        tell(change, land, f"{_called(retainer)} becomes {post.name} of {land}")
    return change.done(retainer)


def reassign(
    *, actor: User, retainer_id: UUID, post: Post | None = None, name: str = "", administers: bool | None = None
) -> Done[Retainer]:
    """Change someone's post or name, or whether they make the yearly check."""
    with editing(actor, RETAINERS, retainer_id, Right.PLAY) as (change, retainer):
        if name and retainer.character:
            raise Invalid("A character is renamed on their own page.", field="name")
        change.update(retainer, post=post.key if post else retainer.post, **named(name or retainer.name))
        if administers and not retainer.administers:
            _entrust(change, retainer)
        elif administers is False:
            change.update(retainer, administers=False)
        if change.wrote:
            duty = ", and makes its yearly check" if retainer.administers else ""
            tell(change, retainer.landhold, f"{_called(retainer)} is {retainer.post_name} of {retainer.landhold}{duty}")
    return change.done(retainer)


def dismiss(*, actor: User, retainer_id: UUID) -> Done[Retainer]:
    """Take someone out of the household."""
    with editing(actor, RETAINERS, retainer_id, Right.PLAY) as (change, retainer):
        change.update(retainer, archived=True)
        tell(change, retainer.landhold, f"{_called(retainer)} is no longer {retainer.post_name} of {retainer.landhold}")
    return change.done(retainer)


def _entrust(change: Change, retainer: Retainer) -> None:
    land, character = retainer.landhold, retainer.character
    if character is None:
        raise Invalid("The check takes a character, for their Administration skill.", field="administers")
    if change.viewer.right(character) < Right.PLAY:
        text = f"{_called(retainer)} is played by someone else, so running {land} takes the GM's word."
        advise(change, land.holder, breach("Household", text))
    change.update_all((row, {"administers": False}) for row in Retainer.objects.filter(landhold=land, administers=True))
    change.update(retainer, administers=True)


def _called(retainer: Retainer) -> str:
    return public_name(retainer.character) if retainer.character else retainer.name
