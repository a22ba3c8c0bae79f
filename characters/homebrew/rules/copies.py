"""The copies of homebrew that a character's file carries, checked as strictly as what a GM types."""

from typing import Any, cast

from characters.homebrew.rules.brewing import PREFIX, Brewery
from characters.homebrew.rules.kinds import KINDS, Cells
from core.errors import Invalid
from core.rulebook.catalogue import Catalogue
from core.rulebook.marks import Brew, Copy
from core.rulebook.names import slug

MOST_ROWS = 100
KEY_LENGTH = 60


def checked_copy(given: object) -> Copy:
    if not isinstance(given, list) or len(given) > MOST_ROWS:
        raise Invalid(f"It must be a list of at most {MOST_ROWS} entries.")
    brewery, brews = Brewery(()), []
    try:
        for row in given:
            brews.append(_draft(brewery, row))
            brewery.put(brews[-1])
        for brew in brews:
            brewery.read(brew)
    except Invalid as error:
        raise Invalid(f"{error.field}: {error.message}" if error.field else error.message) from None
    return [{"kind": brew.kind, "key": brew.key, "cells": dict(brew.cells)} for brew in brews]


def with_copy(book: Catalogue[Any], copy: Copy) -> Catalogue[Any]:
    return Brewery(Brew(**row) for row in copy).homebrew.catalogue(book)


def _draft(brewery: Brewery, row: object) -> Brew:
    match row:
        case {"kind": str(kind), "key": str(key), "cells": {"name": str(name), **cells}} if (
            kind in KINDS
            and key.startswith(PREFIX)
            and slug(key) == key
            and len(key) <= KEY_LENGTH
            and all(isinstance(cell, str) for cell in cells.values())
        ):
            return brewery.draft(KINDS[kind], name, cast(Cells, cells), key=key)
    raise Invalid("Each entry needs a kind, a key of homebrew, and cells of text with a name.")
