from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Generic, Protocol, Self, TypeVar

from core.errors import Invalid
from core.rulebook import names
from core.rulebook.index import Index
from core.rulebook.marks import Mark, Status

if TYPE_CHECKING:
    from core.rulebook.tables import Table

LONG_LIST, SHORTLIST = 1000, 100


class BookEntry(Protocol):
    @property
    def key(self) -> str: ...

    @property
    def name(self) -> str: ...


E = TypeVar("E", bound=BookEntry)


def mark_of(entry: BookEntry) -> Mark | None:
    return getattr(entry, "homebrew", None)


class Catalogue(Generic[E]):
    """Book entries of one kind, in the book's order, found by stable key or by name.

    One that names its `tables` takes homebrew, and its entries have a `homebrew` mark. What a campaign has banned
    or deleted is still there by `[key]` and `known`, for those who hold it, but is neither listed nor found.
    """

    def __init__(
        self,
        kind: str,
        entries: Iterable[E],
        aliases: Mapping[str, str] | None = None,
        tables: "Sequence[Table[E]]" = (),
    ) -> None:
        self.kind, self.tables, self.book = kind, tables, self
        self._by_key: dict[str, E] = {}
        self._keys: dict[str, str] = {}  # by folded name
        for entry in entries:
            if entry.key in self._by_key or names.fold(entry.name) in self._keys:
                raise ValueError(f"The {kind} “{entry.name}” is listed twice.")
            self._by_key[entry.key] = entry
            self._keys[names.fold(entry.name)] = entry.key
        for key in self._by_key:
            self._keys.setdefault(names.fold(key), key)
        for alias, key in (aliases or {}).items():
            self._keys[names.fold(alias)] = self._by_key[key].key
        self._listed = list(self._by_key.values())

    def amended(self, entries: Sequence[E]) -> Self:
        """With these in the place of those that have their keys, or else at the end."""
        merged = object.__new__(type(self))
        merged.kind, merged.tables, merged.book = self.kind, self.tables, self.book
        merged._by_key = self._by_key | {entry.key: entry for entry in entries}
        merged._listed = [entry for entry in merged._by_key.values() if not _is_withdrawn(entry)]
        # Of two with one name, the one that can still be had is meant.
        added = sorted((entry for entry in entries if not self.holds(entry.key)), key=_is_withdrawn, reverse=True)
        merged._keys = self._keys | {names.fold(entry.name): entry.key for entry in added}
        return merged

    def __deepcopy__(self, memo: object) -> Self:
        """DRF copies a field's arguments for every request, but an entry must stay the one that it is."""
        return self

    def __getitem__(self, key: str) -> E:
        return self._by_key[key]

    def __iter__(self) -> Iterator[E]:
        return iter(self._listed)

    def __len__(self) -> int:
        return len(self._listed)

    def holds(self, key: str) -> bool:
        return key in self._by_key

    def known(self, name: str) -> E | None:
        """The entry with this key or name. A plural is forgiven, so "Guards" finds "Guard"."""
        folded = names.fold(name)
        key = name if name in self._by_key else self._keys.get(folded) or self._keys.get(folded.removesuffix("s"))
        return self._by_key[key] if key else None

    def get(self, name: str) -> E | None:
        entry = self.known(name)
        return None if entry is None or _is_withdrawn(entry) else entry

    def find(self, name: str, field: str | None = None) -> E:
        if entry := self.known(name):
            return require_listed(entry, field)
        raise names.unknown(self.kind, name, (entry.name for entry in self.nearest(name)), field)

    def search(self, query: str) -> list[E]:
        return [self._listed[place] for place in self._names.places(query)]

    def nearest(self, name: str) -> list[E]:
        """For a name that finds nothing. Comparing is slow, so a long list is first cut down by its index."""
        places = self._names.alike(name, SHORTLIST) if len(self) > LONG_LIST else []
        shortlist = {each.name: each for each in [self._listed[place] for place in places] or self._listed[:LONG_LIST]}
        return [shortlist[found] for found in names.nearest(name, shortlist)]

    @cached_property
    def _names(self) -> Index:
        return Index(entry.name for entry in self)


class Shelves(Protocol):
    def catalogue(self, book: Catalogue[E]) -> Catalogue[E]:
        """The entries as one table has them."""


class _ByTheBook:
    def catalogue(self, book: Catalogue[E]) -> Catalogue[E]:
        return book


BY_THE_BOOK: Shelves = _ByTheBook()


def require_listed(entry: E, field: str | None = None) -> E:
    if (mark := mark_of(entry)) and mark.withdrawn:
        why = "is banned in this campaign" if mark.status is Status.BANNED else "is not among this campaign's homebrew"
        raise Invalid(f"{entry.name} {why}.", field=field)
    return entry


def _is_withdrawn(entry: BookEntry) -> bool:
    mark = mark_of(entry)
    return mark is not None and mark.withdrawn
