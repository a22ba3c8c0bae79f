"""Two people's edits of one text, joined so that nothing that either wrote is lost."""

from collections import Counter
from dataclasses import dataclass
from difflib import SequenceMatcher

from campaigns.links.rules import STORED


@dataclass(frozen=True, slots=True)
class Merged:
    text: str
    clashed: bool = False  # both rewrote a line, so it now stands twice


@dataclass(frozen=True, slots=True)
class _Edit:
    start: int
    stop: int
    lines: tuple[str, ...]


def merge(base: str, stored: str, sent: str) -> Merged:
    """`stored` and `sent` both grew from `base`. A line goes if either took it out, and every new line stays."""
    if stored in (base, sent):
        return Merged(sent)
    lines = base.splitlines()
    theirs = _edits(lines, stored)
    mine = [edit for edit in _edits(lines, sent) if edit not in theirs]
    merged: list[str] = []
    reached, clashed = 0, False
    for edit in sorted([*theirs, *mine], key=lambda each: (each.start, each.stop)):
        clashed |= edit.start < reached
        merged += [*lines[reached : edit.start], *edit.lines]
        reached = max(reached, edit.stop)
    return Merged("\n".join([*merged, *lines[reached:]]), clashed)


def cut_from(before: str, after: str) -> int:
    """How many letters went, in whole words. What is written over counts, however long its replacement."""
    old, new = (Counter(STORED.sub(" ", text).split()) for text in (before, after))
    return sum(map(len, (old - new).elements()))


def _edits(lines: list[str], text: str) -> list[_Edit]:
    new = text.splitlines()
    steps = SequenceMatcher(None, lines, new).get_opcodes()
    return [_Edit(start, stop, tuple(new[first:last])) for what, start, stop, first, last in steps if what != "equal"]
