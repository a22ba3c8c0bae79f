"""Who goes when."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

INITIATIVE_DIE = 10

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Queued(Generic[T]):
    what: T
    gun: bool = False
    generation_time: int | None = None  # of a matrix


def in_sequence(by_initiative: Sequence[Queued[T]]) -> list[T]:
    """Within a segment, matrices swap places so that the quicker goes first, and then wait for the last gun."""
    matrices = [each for each in by_initiative if each.generation_time is not None]
    quickest = iter(sorted(matrices, key=lambda each: each.generation_time or 0))
    queue = [each if each.generation_time is None else next(quickest) for each in by_initiative]
    guns_end = max((place + 1 for place, each in enumerate(queue) if each.gun), default=0)
    early = sorted(queue[:guns_end], key=lambda each: each.generation_time is not None)
    return [each.what for each in (*early, *queue[guns_end:])]
