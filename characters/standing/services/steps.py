"""What every change to a rank or a title goes through."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from characters.identity.models import Character
from characters.identity.services import advise, editing_character
from characters.standing.models import Station
from characters.standing.rules.standing import Standing
from characters.standing.selectors import PEOPLE, read_standing, station_of
from core.advice import Kind
from core.journal.change import Change
from core.records import differing
from core.users.models import User


@contextmanager
def editing_standing(actor: User, character_id: UUID) -> Iterator[tuple[Change, Character, Standing]]:
    """Yields the standing as it was, and afterwards advises on whatever the block newly breaks."""
    with editing_character(actor, character_id) as (change, character):
        before = afresh(character)
        yield change, character, before
        new = [each for each in afresh(character).advice if each not in before.advice and each.kind is not Kind.CHOICE]
        if character.in_play:
            advise(change, character, *new)
        else:
            change.warn(*new)  # the review of the whole build will find them, if they still hold by then


def afresh(character: Character) -> Standing:
    return read_standing(PEOPLE.get(pk=character.pk))


def record(change: Change, character: Character, **values: Any) -> None:
    if station := station_of(character):
        change.update(station, **values)
    elif differing(Station(), values):
        change.create(Station(character=character, **values))
