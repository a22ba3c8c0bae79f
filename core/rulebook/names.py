"""The one name matcher: any letter case, accents, apostrophes, spacing or punctuation."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from core.errors import Invalid
from core.spelling import listing

_APOSTROPHES = re.compile("['’‘`\u00b4\u02bc]")
_WORD = re.compile(r"[^\W_]+")


def words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text)).casefold()
    if not plain.isascii():
        plain = "".join(letter for letter in plain if not unicodedata.combining(letter))
    return _WORD.findall(plain)


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """The form in which two names are compared."""
    return "".join(words(text))


def slug(name: str) -> str:
    return "-".join(words(name))


def matches(query: str, text: str) -> bool:
    """Whether every word of a search occurs in `text`."""
    folded = fold(text)
    return all(word in folded for word in words(query))


def nearest(name: str, known: Iterable[str], limit: int = 3) -> list[str]:
    by_folded = {fold(candidate): candidate for candidate in known}
    close = difflib.get_close_matches(fold(name), by_folded, n=limit, cutoff=0.6)
    containing = sorted((folded for folded in by_folded if matches(name, folded)), key=len)
    found = list(dict.fromkeys([*containing, *close])) or difflib.get_close_matches(
        fold(name), by_folded, n=limit, cutoff=0
    )
    return [by_folded[folded] for folded in found[:limit]]


def unknown(kind: str, name: str, known: Iterable[str], field: str | None = None) -> Invalid:
    options = [f"“{option}”" for option in nearest(name, known)]
    hint = f" The nearest: {listing(options, 'or')}." if options else ""
    return Invalid(f"There is no {kind} called “{name}”.{hint}", field=field)
