"""What every change to a character shares, and the changes that need no rules."""

from contextlib import AbstractContextManager
from typing import IO
from uuid import UUID

from characters.identity.models import Breach, Character
from characters.identity.selectors import BEINGS, CHARACTERS, kept_by
from core.access.claims import Right
from core.advice import Advice, Kind, breach, note
from core.errors import Conflict, Forbidden, NotFound
from core.files.images import thumbnail
from core.files.models import Image
from core.journal.change import Change, editing
from core.journal.reports import Report
from core.journal.selectors import entries, standing
from core.outcome import Done
from core.users.models import User

PORTRAIT_SIZE = (480, 600)
ARCHIVING = "archive"


def editing_character(
    actor: User, character_id: UUID, need: Right = Right.PLAY
) -> AbstractContextManager[tuple[Change, Character]]:
    return editing(actor, CHARACTERS, character_id, need)


def editing_being(
    actor: User, character_id: UUID, need: Right = Right.PLAY
) -> AbstractContextManager[tuple[Change, Character]]:
    """For what can befall an animal too."""
    return editing(actor, BEINGS, character_id, need)


def tell(change: Change, character: Character, report: Report | str, topic: str = "") -> None:
    """Journal a change for the character's owner and the GMs alone."""
    change.describe(report, reader_id=character.owner_id, topic=topic)


def advise(change: Change, character: Character, *advice: Advice) -> None:
    """Warn whoever acts. A player's breach also goes before the GM, while the character stays usable."""
    change.warn(*advice)
    breaches = [item for item in advice if item.kind is Kind.BREACH]
    if breaches and not change.by_gm:
        character = character.master or character  # the GM reads an animal's breaches with its master's
        change.create_all([Breach(character=character, rule=item.rule, text=item.text) for item in breaches])
        if character.in_play:
            change.update(character, status=Character.Status.WAITING)


def report_npc_gain(change: Change, character: Character) -> None:
    """An NPC has no budget to hold back a player who was given it to play."""
    if character.is_npc and not change.by_gm:
        advise(change, character, breach("NPC", f"{character} has no XP to spend, so this takes the GM's word."))


def set_portrait(*, actor: User, character_id: UUID, portrait: IO[bytes] | None = None) -> Done[Character]:
    """Replace or remove the portrait, which is part of the public card."""
    content = thumbnail(portrait, PORTRAIT_SIZE, "portrait") if portrait else None
    with editing_character(actor, character_id) as (change, character):
        change.update(character, portrait=change.create(Image(content=content)) if content else None)
        if change.wrote:
            tell(change, character, f"Changed the portrait of {character}")
    return change.done(character)


def archive(*, actor: User, character_id: UUID) -> Done[Character]:
    """Put a character away. Nothing is lost, and it can be restored."""
    with editing_character(actor, character_id) as (change, character):
        change.update(character, archived=True)
        animals = kept_by(character).filter(archived=False)
        change.warn(*(note("Animal", f"{each} stays, and can be given to another master.") for each in animals))
        tell(change, character, f"Archived {character}", ARCHIVING)
    return change.done(character)


def restore(*, actor: User, character_id: UUID) -> Done[Character]:
    """Bring an archived character back. What a GM archived takes a GM to restore."""
    with editing(actor, CHARACTERS, character_id, Right.VIEW, archived=True) as (change, character):
        if character.campaign:
            change.viewer.require(character.campaign, Right.VIEW)
        if not character.archived:
            change.viewer.require(character, Right.PLAY)
            raise Conflict(f"{character} is not archived.")
        if change.viewer.right(character, archived=True) < Right.PLAY:
            raise NotFound
        last = standing(entries()).filter(topic=ARCHIVING, mentions__subject_id=character.pk).first()
        if not (change.by_gm or (last and not last.as_gm)):
            raise Forbidden(f"A GM archived {character}, so ask a GM to restore them.")
        change.update(character, archived=False)
        tell(change, character, f"Restored {character}")
    return change.done(character)
