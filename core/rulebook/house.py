"""House rules: each domain declares its settings, and a campaign stores the ones it changed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, TypeVar, cast

from core.rulebook.catalogue import Catalogue, E, Shelves

T = TypeVar("T")


class Basis(StrEnum):
    """Why a value is left to the table."""

    OPTION = "Option"
    UNCONFIRMED = "Unconfirmed"
    DISPUTED = "Sources differ"


@dataclass(frozen=True)
class Setting(Generic[T]):
    key: str
    name: str
    help: str
    default: T
    basis: Basis

    @property
    def kind(self) -> str:
        return type(self).__name__.lower()

    def spell(self, value: T) -> str:
        return str(value)


@dataclass(frozen=True)
class Switch(Setting[bool]):
    def spell(self, value: bool) -> str:
        return "on" if value else "off"


@dataclass(frozen=True)
class Number(Setting[int]):
    low: int
    high: int


@dataclass(frozen=True)
class OneOf(Setting[str]):
    options: Mapping[str, str]

    def spell(self, value: str) -> str:
        return self.options[value]


@dataclass(frozen=True)
class SomeOf(Setting[list[str]]):
    options: Mapping[str, str]

    def spell(self, value: list[str]) -> str:
        return ", ".join(self.options[key] for key in value) or "none"


@dataclass(frozen=True)
class Caps(Setting[dict[str, int]]):
    """A number for some of a catalogue's entries, by their names in the book."""

    catalogue: Catalogue[Any]
    high: int

    def spell(self, value: dict[str, int]) -> str:
        return ", ".join(f"{name} {cap}" for name, cap in sorted(value.items())) or "none"


@dataclass(frozen=True)
class Group:
    title: str
    settings: tuple[Setting[Any], ...]
    needs: Switch | None = None  # shown only where this is on


@dataclass(frozen=True)
class HouseRules:
    changed: Mapping[str, object] = field(default_factory=dict)
    # Called only when a catalogue is wanted. None where there is no homebrew.
    homebrew: Callable[[], Shelves] | None = field(default=None, compare=False)

    def __getitem__(self, setting: Setting[T]) -> T:
        return cast(T, self.changed.get(setting.key, setting.default))

    def allows(self, needs: Switch | None) -> bool:
        return needs is None or self[needs]

    def catalogue(self, book: Catalogue[E]) -> Catalogue[E]:
        """The entries as this table has them."""
        return self.homebrew().catalogue(book) if self.homebrew and book.tables else book
