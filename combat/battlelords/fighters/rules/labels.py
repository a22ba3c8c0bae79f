"""Names for copies. Hidden ones are counted apart, so the numbers that players see have no gaps."""

import re
from collections.abc import Iterable

from core import limits

_HIDDEN = re.compile(r" \(hidden [0-9]+\)$")
_ROOM = limits.NAME_LENGTH - len(" (hidden 1000000)")


def numbered(name: str, count: int, taken: Iterable[str], *, hidden: bool = False) -> list[str]:
    stem = re.sub(r" [0-9]{1,6}$", "", _HIDDEN.sub("", name))[:_ROOM]
    start, end = (f"{stem} (hidden ", ")") if hidden else (f"{stem} ", "")
    pattern = re.compile(f"{re.escape(start)}([0-9]{{1,6}}){re.escape(end)}")
    last = max((int(found[1]) for each in taken if (found := pattern.fullmatch(each))), default=0)
    return [f"{start}{number}{end}" for number in range(last + 1, last + count + 1)]


def revealed(name: str, taken: Iterable[str]) -> str:
    return numbered(name, 1, taken)[0] if _HIDDEN.search(name) else name
