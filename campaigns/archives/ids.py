"""Fresh ids for the rows of an archive."""

import hashlib
import re
import secrets
from collections.abc import Container
from functools import lru_cache
from typing import Any
from uuid import UUID

KEPT_BYTES = 6
IN_TEXT = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
SHORTEST = 32  # of the spellings that `UUID` reads


def are_copies(one: UUID, other: UUID) -> bool:
    """Whether imports made one of the other, or both of a third."""
    return one.bytes[:KEPT_BYTES] == other.bytes[:KEPT_BYTES]


class FreshIds:
    """Works each new id out from the old one and a secret of this import, so there is no table of them to keep.

    No file can aim at a row that exists, since it cannot know what its ids will become. An id keeps its first bytes,
    so that rows which tie in a list stay in the same order.
    """

    def __init__(self, *, own: Container[UUID], book: Container[UUID]) -> None:
        """The file's rows have the `own` ids, and the `book`'s are the same everywhere."""
        self._own, self._book = own, book
        self._secret = secrets.token_bytes(16)
        self.of_row = lru_cache(maxsize=4096)(self._worked_out)

    def _worked_out(self, old: UUID) -> UUID:
        rest = hashlib.blake2s(old.bytes, key=self._secret, digest_size=16 - KEPT_BYTES).digest()
        return UUID(bytes=old.bytes[:KEPT_BYTES] + rest, version=4)

    def of_anything(self, old: UUID) -> UUID:
        """For an id that may also name an entry of the book, or a row that is gone."""
        return old if old in self._book else self.of_row(old)

    def in_text(self, text: str) -> str:
        """Any id that is not the file's own stays, as it may be part of a link to another site."""
        return IN_TEXT.sub(self._found, text) if len(text) > SHORTEST else text

    def _found(self, match: re.Match[str]) -> str:
        return str(self.of_row(old)) if (old := UUID(match[0])) in self._own else match[0]

    def in_json(self, value: Any) -> Any:
        if isinstance(value, str):
            return str(self.of_anything(old)) if (old := _as_id(value)) else self.in_text(value)
        if isinstance(value, dict):
            return {self.in_json(key): self.in_json(each) for key, each in value.items()}
        return [self.in_json(each) for each in value] if isinstance(value, list) else value


def _as_id(text: str) -> UUID | None:
    try:
        return UUID(text) if len(text) >= SHORTEST else None
    except ValueError:
        return None
