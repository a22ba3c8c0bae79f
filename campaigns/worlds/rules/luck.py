"""Chance that a seed repeats."""

import hashlib
import random
from collections.abc import Sequence
from itertools import count
from typing import TypeVar

T = TypeVar("T")


class Luck(random.Random):
    """Draws from a digest, because Python does not promise that `randint` stays the same between versions.

    Each step has a stream of its own, so typing or skipping one roll does not shift the others.
    """

    def __init__(self, stream: str) -> None:
        self._stream, self._draws = stream, count()

    def randint(self, a: int, b: int) -> int:
        digest = hashlib.sha256(f"{self._stream}/{next(self._draws)}".encode()).digest()
        return a + int.from_bytes(digest[:8], "big") % (b - a + 1)

    def pick(self, among: Sequence[T]) -> T:
        return among[self.randint(0, len(among) - 1)]


def new_seed() -> str:
    return "".join(random.SystemRandom().choices("abcdefghjkmnpqrstuvwxyz23456789", k=8))
