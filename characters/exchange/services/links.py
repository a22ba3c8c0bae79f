"""Read-only links to a character's sheet, for people with no account."""

from uuid import UUID

from characters.exchange.models import ShareLink
from characters.exchange.selectors import LINKS, link_of
from characters.identity.selectors import CHARACTERS
from characters.identity.services import editing_character, tell
from core.access.check import Viewer
from core.access.claims import Right
from core.errors import NotFound
from core.journal.change import editing
from core.outcome import Done
from core.users.models import User


def share(*, actor: User, character_id: UUID) -> Done[ShareLink]:
    """Make a link that shows anyone the sheet without its secrets. If there is one already, it stays."""
    with editing_character(actor, character_id) as (change, character):
        if not (link := link_of(character)):
            link = change.create(ShareLink(character=character))
            tell(change, character, f"Made a share link for {character}")
    return change.done(link)


def revoke(*, actor: User, character_id: UUID) -> Done[ShareLink]:
    """Stop the share link from working. A new one will have another address."""
    character = Viewer(actor).fetch(CHARACTERS, character_id, Right.PLAY)
    if not (found := link_of(character)):
        raise NotFound(f"{character} has no share link.")
    with editing(actor, LINKS, found.pk, Right.PLAY) as (change, link):
        change.update(link, revoked=True)
        tell(change, link.character, f"Revoked the share link of {link.character}")
    return change.done(link)
