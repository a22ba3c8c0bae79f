"""The columns of the book's tables as users meet them: their headings, their bounds and how they may be typed."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any

from characters.abilities.rules.book import PILOT_ABILITIES
from characters.stats.rules.book import ATTRIBUTES, TRAITS
from core import limits
from core.errors import Invalid
from core.rulebook.catalogue import Catalogue
from core.rulebook.names import fold
from core.rulebook.tables import Row, read_table
from core.spelling import TICKS, listing, read_number, unambiguous

CLEARED = "none"
LONG = ("note", "summary", "effects", "subskills", "skills")
PLACES = {"whole": 0, "money": 2, "measure": 4}  # decimals, by the shape of a number
CONTROLS = re.compile(r"[\x00-\x1f\x7f]")
RATINGS = {"bar": 4, "stealth": 3}  # how many numbers
RATING = re.compile(r"([A-F])/([A-FX](?:-[A-FX]-[A-FX])?)/([A-F])")
LEVEL = re.compile(r"(.*?[^ +]) ?\+? ?(10|[0-9])")


@dataclass(frozen=True)
class Column:
    key: str
    heading: str
    also: tuple[str, ...] = ()  # other headings that a file may give it
    shape: str = "text"
    low: int = 0
    high: int = limits.LINE_LENGTH  # for a text its length, and for names their number
    options: Mapping[str, str] = field(default_factory=dict)  # labels, by the values that the table holds
    default: str = ""
    help: str = ""
    usual: Mapping[str, str] = field(default_factory=dict)  # the book's own words, by their folded form

    @property
    def is_number(self) -> bool:
        return self.shape in PLACES

    def clean(self, typed: str) -> str:
        """As the book's table would have it. Cleaning that again changes nothing."""
        text = " ".join(CONTROLS.sub(" ", typed.replace("\n", ";" if self.shape == "list" else " ")).split())
        if not text or (text.casefold() == CLEARED and CLEARED not in self.options):
            return ""
        try:
            if len(text) > limits.TEXT_LENGTH // 10:
                raise Invalid("It is far too long.")
            return SHAPES[self.shape](self, text)
        except Invalid as error:
            raise Invalid(error.message, field=self.key) from None

    def spell(self, cell: str) -> str:
        """With names in the place of keys."""
        if (book := NAMED_IN.get(self.shape)) is not None:
            return "; ".join(entry.name if (entry := book.known(part)) else part for part in _parts(cell, ";|"))
        return cell.replace(";", "; ") if self.shape in ("list", "words", "options", "levels") else cell


def _parts(text: str, separators: str = ";") -> list[str]:
    return [part for each in re.split(f"[{separators}]", text) if (part := each.strip())]


def _text(column: Column, text: str) -> str:
    if len(text) > column.high:
        raise Invalid(f"It may have at most {column.high:,} characters.")
    return text


def _word(column: Column, text: str) -> str:
    return column.usual.get(fold(text)) or _text(column, text)


def _list(column: Column, text: str) -> str:
    return _text(column, ";".join(dict.fromkeys(_word(column, part) for part in _parts(text))))


def _figure(column: Column, text: str, places: int) -> str:
    number = read_number(text)
    if not column.low <= number <= column.high:
        raise Invalid(f"It must be from {column.low:,} to {column.high:,}.")
    if number != round(number, places):
        raise Invalid(f"It may have at most {places} decimals." if places else "It must be a whole number.")
    return unambiguous(f"{number.normalize() + Decimal(0):f}")


def _number(column: Column, text: str) -> str:
    return _figure(column, text, PLACES[column.shape])


def _distances(column: Column, text: str) -> str:
    return "/".join(_figure(column, part, 2) for part in _parts(re.sub(r"(?i)(?<=[0-9 ])m\b", "", text), "/;"))


def _ratings(column: Column, text: str) -> str:
    if len(parts := _parts(text, "/;")) != (count := RATINGS[column.shape]):
        raise Invalid(f"It must be {count} numbers. {column.help}")
    return "/".join(_figure(column, part, 0) for part in parts)


def _tick(column: Column, text: str) -> str:
    if (ticked := TICKS.get(text.casefold())) is None:
        raise Invalid("It must be yes or no.")
    return "yes" if ticked == "yes" else ""


def _option(column: Column, text: str) -> str:
    wanted = fold(text).replace("meters", "metres")
    for value, label in column.options.items():
        if wanted in (fold(value), fold(label)):
            return value
    raise Invalid(f"It must be {listing(list(column.options.values()), 'or')}.")


def _options(column: Column, text: str) -> str:
    chosen = {_option(column, part) for part in _parts(text, ";,/")}
    return ";".join(value for value in column.options if value in chosen)


def _letters(column: Column, text: str) -> str:
    return _options(column, ";".join(fold(text))).replace(";", "")


def _rating(column: Column, text: str) -> str:
    """One availability stands for all three eras."""
    if not (parts := RATING.fullmatch(text.upper().replace(" ", "").replace("–", "-"))):
        raise Invalid("It must be like C/A-B-A/D or C/B/D, with letters from A to F.")
    return f"{parts[1]}/{parts[2] if '-' in parts[2] else '-'.join(parts[2] * 3)}/{parts[3]}"


def _codes(column: Column, text: str) -> str:
    return _text(column, "/".join(_parts(text.upper(), "/;,")))


def _links(column: Column, text: str) -> str:
    keys = list(dict.fromkeys(ATTRIBUTES.find(part).key for part in _parts(text, "+/,;&")))
    if len(keys) > 2:
        raise Invalid("A skill has one or two linked attributes.")
    return "+".join(keys)


def _levels(column: Column, text: str) -> str:
    needs = []
    for part in _parts(_text(column, text), ";,"):
        if not (found := LEVEL.fullmatch(part)):
            raise Invalid(f"“{part}” needs a name and a level up to 10.")
        needs.append(f"{'|'.join(_parts(found[1], '|'))} {found[2]}")
    return ";".join(needs)


def _traits(column: Column, text: str) -> str:
    """A campaign's own are looked up when the row is read."""
    return _text(column, ";".join(trait.key if (trait := TRAITS.get(part)) else part for part in _parts(text)))


def _of_the_book(column: Column, text: str) -> str:
    keys = list(dict.fromkeys(NAMED_IN[column.shape].find(part).key for part in _parts(text, ";|")))
    if len(keys) > column.high:
        raise Invalid(f"It may name at most {column.high}.")
    return ("|" if column.shape == "alternatives" else ";").join(keys)


NAMED_IN: dict[str, Catalogue[Any]] = {
    "trait": TRAITS,
    "traits": TRAITS,
    "abilities": PILOT_ABILITIES,
    "alternatives": PILOT_ABILITIES,
}
SHAPES: dict[str, Callable[[Column, str], str]] = {
    **dict.fromkeys(PLACES, _number),
    **dict.fromkeys(NAMED_IN, _of_the_book),
    "traits": _traits,
    "text": _text,
    "word": _word,
    "list": _list,
    "words": _list,
    "distances": _distances,
    **dict.fromkeys(RATINGS, _ratings),
    "tick": _tick,
    "option": _option,
    "options": _options,
    "letters": _letters,
    "rating": _rating,
    "codes": _codes,
    "links": _links,
    "levels": _levels,
}


def _column(row: Row) -> tuple[tuple[str, str], Column]:
    options = {each.partition("=")[0]: each.rpartition("=")[2] for each in row.split("options")}
    bounds = row.integer("low", 0), row.integer("high", 0)
    column = Column(
        row["key"], row["heading"], row.split("also"), row["shape"], *bounds, options, row["default"], row["help"]
    )
    return (row["kind"], column.key), column


_DESCRIBED = dict(read_table(Path(__file__).parent.parent / "data" / "columns.csv", _column))


def described(kind: str, key: str) -> Column:
    """A column that has no description is a line of text, which the table's own parser will judge."""
    return _DESCRIBED.get((kind, key)) or _DESCRIBED.get(("", key)) or Column(key, key.replace("_", " ").capitalize())
