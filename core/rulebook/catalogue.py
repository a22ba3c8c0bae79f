from collections.abc import Iterable, Iterator, Mapping
from typing import Generic, Protocol, Self, TypeVar

from core.rulebook import names


class BookEntry(Protocol):
    @property
    def key(self) -> str: ...

    @property
    def name(self) -> str: ...


E = TypeVar("E", bound=BookEntry)


class Catalogue(Generic[E]):
    """Book entries of one kind, in the book's order, found by stable key or by name."""

    def __init__(self, kind: str, entries: Iterable[E], aliases: Mapping[str, str] | None = None) -> None:
        self.kind = kind
        self._by_key: dict[str, E] = {}
        self._by_name: dict[str, E] = {}
        for entry in entries:
            if entry.key in self._by_key or names.fold(entry.name) in self._by_name:
                raise ValueError(f"The {kind} “{entry.name}” is listed twice.")
            self._by_key[entry.key] = entry
            self._by_name[names.fold(entry.name)] = entry
        for key, entry in self._by_key.items():
            self._by_name.setdefault(names.fold(key), entry)
        for alias, key in (aliases or {}).items():
            self._by_name[names.fold(alias)] = self._by_key[key]

    def __deepcopy__(self, memo: object) -> Self:
        """DRF copies a field's arguments for every request, but an entry must stay the one that it is."""
        return self

    def __getitem__(self, key: str) -> E:
        return self._by_key[key]

    def __iter__(self) -> Iterator[E]:
        return iter(self._by_key.values())

    def __len__(self) -> int:
        return len(self._by_key)

    def get(self, name: str) -> E | None:
        """The entry with this key or name. A plural is forgiven, so "Guards" finds "Guard"."""
        folded = names.fold(name)
        return self._by_key.get(name) or self._by_name.get(folded) or self._by_name.get(folded.removesuffix("s"))

    def find(self, name: str, field: str | None = None) -> E:
        if entry := self.get(name):
            return entry
        raise names.unknown(self.kind, name, (entry.name for entry in self), field)

    def search(self, query: str) -> list[E]:
        return [entry for entry in self if names.matches(query, entry.name)]
