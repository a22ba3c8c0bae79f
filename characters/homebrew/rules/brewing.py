"""From cells as they were typed to rows of homebrew that the book's parsers accept."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from typing import Any

from characters.homebrew.rules.columns import Column, described
from characters.homebrew.rules.kinds import KINDS, Cells, Kind, kind_of
from characters.stats.rules import agreed, refs
from characters.stats.rules.book import SKILLS, TraitType
from core.advice import Advice, note
from core.errors import Invalid
from core.rulebook import names
from core.rulebook.catalogue import Catalogue
from core.rulebook.homebrew import Homebrew
from core.rulebook.marks import Brew

PREFIX = "homebrew-"  # which no key of the book will ever have
STEM_LENGTH = 54
NAME = described("", "name")


def book_row(brew: Brew) -> Cells:
    """Empty for an entry that the book lacks."""
    return KINDS[brew.kind].table.rows.get(brew.key, {})


def name_of(brew: Brew) -> str:
    return (book_row(brew) or brew.cells)["name"]


def changes_nothing(brew: Brew) -> bool:
    return not (brew.cells or brew.banned)


class Brewery:
    """A campaign's homebrew while it is being changed. Errors have a column as their field."""

    def __init__(self, present: Iterable[Brew]) -> None:
        self.brews = {(brew.kind, brew.key): brew for brew in present}
        self._named = {self._label(brew): brew for brew in self.brews.values() if not brew.archived}
        self._counts = Counter(brew.kind for brew in self._named.values())
        self._homebrew: Homebrew | None = None

    def named(self, kind: Kind, name: str) -> Brew | None:
        listed = kind.book.known(name)
        return self._named.get((kind.book, names.fold(listed.name if listed else name)))

    def draft(self, kind: Kind, name: str, typed: Cells, *, banned: bool = False, key: str = "") -> Brew:
        """Without a `key`, the name says which entry is meant: the book's, the campaign's or a new one."""
        if not names.fold(name := NAME.clean(name)):
            raise Invalid("It needs a letter or a digit." if name else "It cannot be left empty.", field="name")
        key = key or self._key_for(kind, name)
        self._check_name(kind, name, key)
        cells = _override(kind, kind.table.rows[key], typed) if key in kind.table.rows else _whole(kind, name, typed)
        return Brew(kind.key, key, cells, banned)

    def put(self, brew: Brew) -> None:
        if (old := self.brews.get((brew.kind, brew.key))) and not old.archived:
            del self._named[self._label(old)]
            self._counts[brew.kind] -= 1
        self.brews[brew.kind, brew.key], self._homebrew = brew, None
        if not brew.archived:
            self._named[self._label(brew)] = brew
            self._counts[brew.kind] += 1
            if self._counts[brew.kind] > (kind := KINDS[brew.kind]).most:
                raise Invalid(f"A campaign's homebrew may have at most {kind.most:,} entries of {kind.plural}.")

    def read(self, brew: Brew) -> Any:
        """The catalogue's entry. Put all rows first, since one may name another."""
        kind = KINDS[brew.kind]
        entry = self.homebrew.entry(kind.table, brew)
        kind.check(entry)
        return entry

    def check_dependants(self) -> None:
        """After a skill or a trait has changed, whatever names it must still be readable."""
        for brew in self._named.values():
            try:
                self.read(brew)
            except Invalid as error:
                raise Invalid(f"{name_of(brew)} relies on it as it is, so change that first. {error.message}") from None

    def reminders(self, entry: Any) -> Iterator[Advice]:
        skills, effects = self.homebrew.catalogue(SKILLS), getattr(entry, "effects", ())
        if isinstance(entry, TraitType):
            idle = [line.text for line in agreed.lines_of(agreed.MUTATION, entry.effects, skills) if not line.effect]
        else:
            idle = [text for text in effects if not agreed.bonus_of(text, skills)]
        return (
            note("Effects", f"{entry.name}: “{text}” is shown as a reminder, and changes no roll.") for text in idle
        )

    @property
    def homebrew(self) -> Homebrew:
        self._homebrew = self._homebrew or Homebrew(self.brews.values())
        return self._homebrew

    def _label(self, brew: Brew) -> tuple[Catalogue[Any], str]:
        return KINDS[brew.kind].book, names.fold(name_of(brew))

    def _key_for(self, kind: Kind, name: str) -> str:
        """Made from the name, so that campaigns that share a pack share its keys, and a deleted entry comes back."""
        if (listed := kind.book.known(name)) and listed.key in kind.table.rows:
            return str(listed.key)
        if (own := self.named(kind, name)) and own.kind == kind.key:
            return own.key
        stem = f"{PREFIX}{kind.key}-{names.slug(name)}"[:STEM_LENGTH].removesuffix("-")
        keys = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        return next(key for key in keys if not (old := self.brews.get((kind.key, key))) or _is_called(old, name))

    def _check_name(self, kind: Kind, name: str, key: str) -> None:
        listed = kind.book.known(name)
        if key in kind.table.rows:
            if not listed or listed.key != key:
                raise Invalid("An entry of the book keeps its name. Add a new one instead.", field="name")
        elif listed:
            raise Invalid(f"The book already has {listed.name}{_as(listed, kind)}.", field="name")
        elif kind.book is SKILLS and names.fold(name) in map(names.fold, refs.skill_names()):
            raise Invalid("That is a subskill of the book. Name the skill itself to change it.", field="name")
        elif (own := self.named(kind, name)) and own.key != key:
            raise Invalid(f"The campaign already has {name_of(own)}, under {KINDS[own.kind].plural}.", field="name")


def _as(listed: Any, kind: Kind) -> str:
    other = KINDS.get(kind_of(kind.book, listed))
    return f", under {other.plural}" if other else ", which homebrew cannot change"


def _is_called(brew: Brew, name: str) -> bool:
    return names.fold(name_of(brew)) == names.fold(name)


def _column(kind: Kind, key: str) -> Column:
    if key not in kind.columns:
        raise Invalid(f"There is no such column for {kind.plural}.", field=key)
    return kind.columns[key]


def _whole(kind: Kind, name: str, typed: Cells) -> Cells:
    given = {key: cell for key, text in typed.items() if (cell := _column(kind, key).clean(text))}
    cells = {key: column.default for key, column in kind.columns.items()} | dict(kind.implied(given)) | given
    return {"name": name} | {key: cell for key, cell in cells.items() if cell}


def _override(kind: Kind, listed: Cells, typed: Cells) -> Cells:
    cells = {}
    for key, text in typed.items():
        column, printed = _column(kind, key), listed.get(key, "")
        if text == column.spell(printed):
            continue
        with suppress(Invalid):
            printed = column.clean(printed)
        if (cell := column.clean(text)) != printed:
            if key in kind.fixed:
                raise Invalid(f"It cannot be changed in the book's {kind.plural}.", field=key)
            cells[key] = cell
    return cells
