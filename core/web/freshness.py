"""Telling whether what a client last saw is still what is stored."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar, cast
from uuid import UUID

from django.db.models import QuerySet
from django.utils.crypto import salted_hmac

from core.access.check import Viewer
from core.access.claims import Claimed
from core.access.locks import locked
from core.records import Record

R = TypeVar("R", bound=Record)


def stamp(value: object) -> str:
    """A token that changes with the value and says nothing else about it."""
    return salted_hmac("stamp", ascii(value), algorithm="sha256").hexdigest()[:16]


@contextmanager
def held(viewer: Viewer, rows: QuerySet[R], pk: UUID) -> Iterator[R]:
    """A record that nobody else can change until the block ends."""
    claim = cast(Claimed, viewer.fetch(rows, pk, archived=True)).claim()
    with locked(viewer.user, claim.campaign_id):
        yield viewer.fetch(rows, pk, archived=True)
