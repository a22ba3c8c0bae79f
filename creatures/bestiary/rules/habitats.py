"""Habitats are written freely, and filed under a few broad ones so that a filter finds them."""

import re
from pathlib import Path

from core.rulebook import names
from core.rulebook.tables import read_table

DATA = Path(__file__).parents[1] / "data"
# The first that fits wins, so ice plains are arctic.
BROAD = dict(read_table(DATA / "habitats.csv", lambda row: (row["name"], frozenset(row.split("words")))))
ALL_BUT = "any but "


def habitats_in(text: str) -> set[str]:
    """A place that fits no broad habitat is one of its own."""
    if text.casefold().startswith(ALL_BUT):
        return BROAD.keys() - _listed(text[len(ALL_BUT) :])
    return _listed(text)


def _listed(text: str) -> set[str]:
    return {_filed(place) for place in re.split("[,;/]| and | or ", text) if names.fold(place)}


def _filed(place: str) -> str:
    words = {form for word in names.words(place) for form in (word, word.removesuffix("s"))}
    return next((name for name, signs in BROAD.items() if words & signs), place.strip().capitalize())
