"""A campaign's homebrew, read by the book's own parsers and merged into its catalogues."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, cast

from core.errors import Invalid
from core.rulebook.catalogue import Catalogue, E
from core.rulebook.marks import Brew, Copy, Mark, Status
from core.rulebook.tables import Table


class Homebrew:
    """Never changes, so each catalogue is merged once, when it is first asked for."""

    def __init__(self, brews: Iterable[Brew] = ()) -> None:
        self.brews = tuple(brews)
        self._merged: dict[Catalogue[Any], Catalogue[Any]] = {}

    def catalogue(self, book: Catalogue[E]) -> Catalogue[E]:
        if not self.brews:
            return book
        if book not in self._merged:
            entries = self._entries({table.kind: table for table in book.tables})
            self._merged[book] = book.amended(entries) if entries else book
        return self._merged[book]

    def entry(self, table: Table[E], brew: Brew) -> E:
        """Raises `Invalid`, with the column as its field."""
        listed = table.rows.get(brew.key)
        entry = table.read({**(listed or {}), **brew.cells, "key": brew.key}, self)
        needed = [each for mark in table.needs(entry) if mark for each in mark.brews]
        mark = Mark(_status(brew, in_book=listed is not None), () if listed else (brew, *needed))
        return cast(E, replace(cast(Any, entry), homebrew=mark))

    def _entries(self, tables: Mapping[str, Table[E]]) -> list[E]:
        entries = []
        for brew in self.brews:
            table = tables.get(brew.kind)
            if table and not (brew.archived and brew.key in table.rows):
                with suppress(Invalid):  # a deleted row may name what is gone, and its holders have their copies
                    entries.append(self.entry(table, brew))
        return entries


def _status(brew: Brew, *, in_book: bool) -> Status:
    if brew.archived:
        return Status.RETIRED
    if brew.banned:
        return Status.BANNED
    return Status.CHANGED if in_book else Status.ADDED


def kept(catalogue: Catalogue[E], key: str, copy: Copy) -> E:
    """The entry that a character holds: as the catalogue has it, or else from their own copy."""
    return catalogue[key] if catalogue.holds(key) else _copied(json.dumps(copy)).catalogue(catalogue.book)[key]


@lru_cache(maxsize=256)
def _copied(text: str) -> Homebrew:
    return Homebrew(Brew(**row, archived=True) for row in json.loads(text))
