"""How a link is spelled in a text, and how well a name answers a search.

A stored text holds only addresses, as in `[[character:ID]]`, so it never holds a name that is secret or out of date.
Whoever edits it sees `[[Mara Okonkwo#3f2a]]`: the name as it is now, and a mark that tells namesakes apart.
"""

import re
from enum import IntEnum
from functools import lru_cache

from core.rulebook.names import words

ADDRESS = re.compile(r"[a-z][a-z-]{0,19}:[\w./-]{1,80}", re.ASCII)
ADDRESS_LENGTH = 101
STORED = re.compile(rf"\[\[({ADDRESS.pattern})\]\]", re.ASCII)
TYPED = re.compile(r"\[\[(?P<name>[^\[\]#\n]{1,200})(?:#(?P<mark>[0-9a-f]{4}))?\]\]")
_RESERVED = re.compile(r"[\[\]#|]")

MOST_LINKS = 300  # to different names, in one text
PASSAGE_LINES, EXCERPT_WORDS, WORDS_BEFORE = 5, 24, 5
CUT = ("…", False)


class Fit(IntEnum):
    """The best first."""

    WHOLE = 0
    START = 1
    WORD = 2
    PART = 3
    ELSEWHERE = 4  # in its text, and not in its name


def fit(query: str, name: str) -> Fit:
    asked, folded = " ".join(words(query)), " ".join(words(name))
    if folded == asked:
        return Fit.WHOLE
    if folded.startswith(asked):
        return Fit.START
    if f" {asked}" in folded:
        return Fit.WORD
    return Fit.PART if all(word in folded.replace(" ", "") for word in asked.split()) else Fit.ELSEWHERE


def addresses_in(stored: str) -> list[str]:
    return list(dict.fromkeys(STORED.findall(stored)))


def spelled(name: str, mark: str = "") -> str:
    plain = " ".join(_RESERVED.sub(" ", name).split()) or "?"
    return f"[[{plain}#{mark}]]" if mark else f"[[{plain}]]"


def passage(stored: str, query: str) -> str:
    """The lines from the first that holds a word of the search, or else from the top. Enough for an excerpt."""
    lines = stored.splitlines()
    first = next((place for place, line in enumerate(lines) if _begins_any(own_words(line), query)), 0)
    return "\n".join(lines[first : first + PASSAGE_LINES])


def excerpt(plain: str, query: str) -> list[tuple[str, bool]]:
    """The words around the first that a search found, each with whether it found that one."""
    marked = [(word, _begins_any(words(word), query)) for word in plain.split()]
    first = next((place for place, (_, found) in enumerate(marked) if found), 0)
    start = max(0, first - WORDS_BEFORE)
    stop = start + EXCERPT_WORDS
    return [*[CUT] * (start > 0), *marked[start:stop], *[CUT] * (stop < len(marked))]


def _begins_any(among: list[str], query: str) -> bool:
    beginnings = _beginnings(query)
    return any(word.startswith(beginnings) for word in among)


@lru_cache(maxsize=8)
def _beginnings(query: str) -> tuple[str, ...]:
    return tuple(words(query))


def own_words(stored: str) -> list[str]:
    """Each once, and nothing of what the text links to: a search must not match by a secret."""
    return list(dict.fromkeys(words(STORED.sub(" ", stored))))
