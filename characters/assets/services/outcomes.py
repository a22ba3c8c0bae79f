from dataclasses import dataclass
from typing import Generic, TypeVar

from core.dice.checks import Result

T = TypeVar("T")

# Marks the journal entries that a page shows as the outcome of a roll.
ROLL_TOPIC = "assets"


@dataclass(frozen=True, slots=True)
class Rolled(Generic[T]):
    """A record, and the checks that brought it about."""

    record: T
    rolls: tuple[Result, ...]
