"""Reads an old sheet from text, however it is laid out. It knows the shapes of sheets, and no edition's names."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from characters.conversion.rules.entries import DETAILS, EDITION, Entry, Part
from core import limits
from core.errors import Invalid
from core.rulebook.names import fold, words
from core.spelling import read_number

_HEADINGS: dict[str, Part | None] = {
    **dict.fromkeys(("attribute", "attributes", "stats", "statistics", "characteristics"), Part.ATTRIBUTE),
    **dict.fromkeys(("trait", "traits", "advantage", "advantages", "disadvantages", "flaws"), Part.TRAIT),
    **dict.fromkeys(("ability", "abilities", "inbornabilities"), Part.TRAIT),
    **dict.fromkeys(("skill", "skills", "athletics", "rogue"), Part.SKILL),
    **dict.fromkeys(("equipment", "gear", "weapons", "inventory", "possessions"), Part.OTHER),
    **dict.fromkeys(("notes", "background", "biography", "history", "description", "appearance"), Part.OTHER),
    **dict.fromkeys(("charactersheet", "recordsheet", "personaldata", "experience"), None),
}
_LEVEL_COLUMNS = {"level", "lvl", "bonus", "score", "value", "tp"}
_TARGET_COLUMNS = {"tn", "target", "targetnumber"}
_COLUMNS = {*_LEVEL_COLUMNS, *_TARGET_COLUMNS, "name", "cost", "link", "links", "modifier", "remarks", "comments"}

_PLAIN = str.maketrans(
    "−–—\u2010\u2011’‘\u00b4\u02bc•·│", "-----'''',,|", "\ufeff\u200b\u200c\u200d\u200e\u200f\u00ad*"
)
_FILE = re.compile(r"[\x00-\x08\x0e-\x19]|\A\s*(?:%PDF|<[?!a-z]|\{\s*[\"\\]|\[\s*\{)", re.IGNORECASE)
_DECORATION = re.compile(r"^(?:```.*|sep=.$|[\s#>=,;|]|-(?!\d)|\d{1,2}[.)] )+")
_QUOTED_CELL = re.compile(r'(?<![^,;\t])"([^"]*)"(?![^,;\t])')
_GAP = r"[,;|\t]| {2,}"
_LETTER = r"[^\W\d_]"


def _labels(*, counted: bool) -> str:
    labels = [label for each in DETAILS if each.counted is counted for label in (each.name, *each.aliases)]
    return "|".join(map(re.escape, sorted(labels, key=len, reverse=True)))


_DETAIL = re.compile(
    rf"(?P<counter>{_labels(counted=True)})[\s:=,;|]*"
    r"(?P<count>[+-]?\d+(?:[,. ']\d{3}(?!\d))*(?:\.\d+|,\d\d?(?!\d))?(?:k\b|e[+-]?\d+)?)"
    rf"|(?P<label>{_labels(counted=False)}) ?(?:[:=]|- |{_GAP})[ \t|]*(?!\w+:)"
    rf"(?P<words>[^\s,;|].*?)(?=[\t;|]| {{2,}}|,? [\w-]+:|,[^,]*\d|$)"
    r"|(?P<edition>MW ?[123]|(?:MechWarrior,? )?(?:1st|2nd|3rd|first|second|third) ed(?:ition)?|MechWarrior [123])\b",
    re.IGNORECASE,
)
_TOKEN = re.compile(
    rf"(?P<gap>{_GAP})"
    r"|[(\[]\s*(?:(?:level|lvl) ?)?(?P<bracketed>[+-]?\d{1,9})(?: ?TP)?\s*[)\]]"
    rf"|\(?(?:(?<!{_LETTER})[x×] ?(?P<times>[1-9]\d?)\b|(?P<times_first>[1-9]\d?) ?[x×](?!\w))\)?"
    r"|[(\[]?(?P<target>\b(?:TN|target):? ?\d{1,2}\+?|\d{1,2}\+(?!\d))[)\]]?"
    r"|[(\[](?P<aside>[^()\[\]]*)[)\]]"
    rf"|(?P<number>[+-]?\d+(?:\.\d+)?)(?!\d|(?:st|nd|rd|th)\b)"
    r"|(?P<filler>(?:level|lvl|TP)\b\.?)"
    rf"|(?P<word>(?:\d*{_LETTER}|['`\"“]{_LETTER}|[&/](?= ?'?{_LETTER}))(?:/\d{{3,}}|(?!-\d)[^\s\d,;|(\[+])*)",
    re.IGNORECASE,
)


@dataclass(slots=True)
class _Draft:
    """An entry as far as it has been read."""

    start: int
    end: int = 0
    name: list[str] = field(default_factory=list)
    numbers: list[str] = field(default_factory=list)
    weaker: list[str] = field(default_factory=list)  # in brackets or ahead of the name: the value if nothing else is
    targets: list[str] = field(default_factory=list)
    times: int = 1
    closed: bool = False  # another word would begin the next entry

    def take(self, token: re.Match[str]) -> None:
        kind = token.lastgroup or ""
        found, self.end = token[kind], token.end()
        if kind in ("word", "aside"):
            self.name.append(found if kind == "word" else f"({found.strip()})")
            return
        if kind == "number":
            (self.numbers if self.name else self.weaker).append(found)
        elif kind == "bracketed":
            self.weaker.append(found)
        elif kind == "target":
            self.targets.append(found)
        elif kind != "filler":
            self.times = int(found)
        self.closed = self.closed or (bool(self.name) and kind != "filler")

    def entry(self, line: str, part: Part | None, level_column: int) -> Entry:
        written, name = " ".join(line[self.start : self.end].split()), " ".join(self.name).rstrip(" :=-./")
        numbers = [*self.numbers, *self.weaker]
        at = level_column if len(self.numbers) > level_column else 0
        value = _whole(numbers[at]) if numbers else None
        if not name or len(name) > limits.NAME_LENGTH:
            return _remark(written)
        if value is not None:
            del numbers[at]
        return Entry(name, value, part, self.times, written=written, unused=(*numbers, *self.targets))


def read(text: str, part: Part | None = None) -> list[Entry]:
    """Everything that the text says, in its order. Only headings and ruled lines give no entry."""
    if _FILE.search(text):
        raise Invalid("This is the inside of a file, not a sheet. Open the file, and copy the words.", field="text")
    entries: list[Entry] = []
    level_column = 0
    for line in _with_values_beside_names([line for line in map(_tidy, text.splitlines()) if words(line)]):
        if cells := _heading_cells(line):
            part, level_column = _part_under(cells, part), _level_column(cells)
            continue
        head, _, rest = line.partition(":")
        if (opened := _HEADINGS.get(fold(head))) is Part.OTHER:
            entries.append(_remark(line))
            continue
        if opened and re.search(_LETTER, rest):
            part, line = opened, rest.strip()
        entries += (
            [_remark(line)] if part is Part.OTHER and not _DETAIL.match(line) else _scan(line, part, level_column)
        )
    return entries


def _heading_cells(line: str) -> list[str]:
    """The headings and column titles that make up a line, if nothing else does."""
    split = [cell for cell in map(fold, re.split(rf"{_GAP}|[/&]| and ", line)) if cell]
    return next((cells for cells in (split, words(line)) if set(cells) <= {*_HEADINGS, *_COLUMNS}), [])


def _part_under(cells: list[str], before: Part | None) -> Part | None:
    parts = {_HEADINGS[cell] for cell in cells if cell in _HEADINGS}
    if _COLUMNS.intersection(cells):
        parts.discard(Part.OTHER)  # a column of notes
    if not parts:
        return before
    return parts.pop() if len(parts) == 1 else None


def _level_column(cells: list[str]) -> int:
    """How many of a row's numbers come before its level."""
    numbered = [cell in _LEVEL_COLUMNS for cell in cells if cell in {*_LEVEL_COLUMNS, *_TARGET_COLUMNS}]
    return numbered.index(True) if any(numbered) else 0


def _tidy(line: str) -> str:
    plain = unicodedata.normalize("NFKC", line.translate(_PLAIN))
    return _DECORATION.sub("", re.sub(r"[._]{2,}", " ", _QUOTED_CELL.sub(r"\1", plain))).rstrip(" \t#=,;|-")


def _with_values_beside_names(lines: list[str]) -> list[str]:
    """Joins a row of numbers to the row of names above it."""
    joined: list[str] = []
    for line in lines:
        values = re.findall(r"[+-]?\d+", line)
        if joined and not re.search(_LETTER, line) and not re.search(r"\d", above := joined[-1]):
            for names in (re.split(rf"(?:{_GAP})[\s,;|]*", above), above.split()):
                if len(names) == len(values):
                    line = "; ".join(f"{name} {value}" for name, value in zip(names, values, strict=True))
                    joined.pop()
                    break
        joined.append(line)
    return joined


def _scan(line: str, part: Part | None, level_column: int) -> Iterator[Entry]:
    draft: _Draft | None = None
    at, listed = 0, False
    while at < len(line):
        detail = _DETAIL.match(line, at) if draft is None or draft.closed else None
        if not (token := detail or _TOKEN.match(line, at)):
            at += 1
            continue
        kind, at = token.lastgroup, token.end()
        if kind == "gap":
            listed = listed or token[0] in ",;"
            draft = draft and replace(draft, closed=bool(draft.name))
            continue
        # As in "Family Friend, 2 Useful Contacts".
        leads = listed and kind in ("number", "times_first") and re.match(f" {_LETTER}", line[at : at + 2])
        listed = False
        if draft and draft.closed and (detail or kind == "word" or leads):
            yield draft.entry(line, part, level_column)
            draft = None
        if detail:
            yield _detail(detail)
        else:
            draft = draft or _Draft(token.start())
            draft.take(token)
    if draft:
        yield draft.entry(line, part, level_column)


def _detail(found: re.Match[str]) -> Entry:
    written = " ".join(found[0].split())
    if found["counter"]:
        return Entry(found["counter"], _whole(found["count"]), Part.DETAIL, written=written)
    said = (found["words"] or found["edition"]).strip()
    return Entry(found["label"] or EDITION.name, part=Part.DETAIL, words=said, written=written)


def _remark(text: str) -> Entry:
    return Entry(" ".join(text.split()), part=Part.OTHER)


def _whole(text: str) -> int | None:
    try:
        number = read_number(text)
    except Invalid:
        return None
    return int(number) if number == int(number) else None
