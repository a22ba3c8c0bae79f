"""Taking a name out of the journal's sentences.

A player may be called like their character, or like any word, so only sentences known to name a user are touched.
"""

import re
from collections.abc import Callable, Iterable

_START, _END = r"^(?:Undid: |Redid: )?", r"(?= \(and \d+ later\)$|$)"
# What comes before the name, and what comes after it.
OF_MEMBERS = (
    (_START, r"(?= joined as a | is now a | left\b| was removed| handed the campaign to )"),
    (" handed the campaign to ", _END),
)


def of_battles(counters: Iterable[str]) -> tuple[tuple[str, str], ...]:
    gains = "|".join(map(re.escape, counters))
    return (
        ("commanded by ", rf"(?:(?=,| and )|{_END})"),
        (_START, rf"(?=: changed the BattleCards counters|: (?:{gains}) \+)"),
    )


def renaming(old: str, new: str, sentences: Iterable[tuple[str, str]]) -> Callable[[str], str]:
    patterns = [re.compile(f"({before}){re.escape(old)}{after}") for before, after in sentences]

    def renamed(text: str) -> str:
        for pattern in patterns:
            text = pattern.sub(lambda found: found[1] + new, text)
        return text

    return renamed
