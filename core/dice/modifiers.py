"""Labelled terms. Page, PDF, API and journal all show the same list."""

from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID


@dataclass(frozen=True, slots=True)
class Modifier:
    label: str
    value: int


@dataclass(frozen=True, slots=True)
class Metered(Modifier):
    """A term from something with a limited number of uses. A roll that counts it spends one."""

    source: UUID


Modifiers = tuple[Modifier, ...]


@dataclass(frozen=True, slots=True)
class Explained:
    """A derived number that is the sum of its terms, so the two cannot disagree."""

    terms: Modifiers

    @property
    def value(self) -> int:
        return total(self.terms)


def total(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.value for modifier in modifiers)


def half_back(penalty: int) -> int:
    """What halving it returns. The half that is left rounds down."""
    return max(0, -(penalty // 2))


def unmetered(modifiers: Iterable[Modifier]) -> Modifiers:
    return tuple(Modifier(modifier.label, modifier.value) for modifier in modifiers)


def nonzero(*modifiers: Modifier) -> Modifiers:
    return tuple(modifier for modifier in modifiers if modifier.value)


def explained(base: Modifier, *others: Modifier) -> Explained:
    return Explained((base, *nonzero(*others)))
