"""A worker's memory of what it has worked out, bounded by size where `lru_cache` can only count."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Recent(Generic[K, V]):
    """Forgets the longest unused values until the rest fit in `room`. The newest stays, however large."""

    def __init__(self, room: int, size_of: Callable[[V], int]) -> None:
        self._room, self._size_of, self._used = room, size_of, 0
        self._kept: OrderedDict[K, tuple[V, int]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: K) -> V | None:
        with self._lock:
            if key not in self._kept:
                return None
            self._kept.move_to_end(key)
            return self._kept[key][0]

    def __setitem__(self, key: K, value: V) -> None:
        size = self._size_of(value)
        with self._lock:
            self._used += size - self._kept.pop(key, (None, 0))[1]
            self._kept[key] = value, size
            while self._used > self._room and len(self._kept) > 1:
                self._used -= self._kept.popitem(last=False)[1][1]

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()
            self._used = 0
