"""How one kind of row is declared for our own files, and how its columns are written and strictly read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from functools import cached_property
from typing import Any

from django.db import models

from core import limits
from core.errors import Invalid
from core.records import Record
from core.rulebook.catalogue import Catalogue
from core.spelling import listing

MOST_ROWS = 20_000
COPY = "homebrew"  # the column of a row that can name something which the book lacks
YEARS = range(100, 9500)
# The first that fits, so each comes before the one that it inherits from.
BOUNDS = {
    models.BigIntegerField: (-100 * limits.CBILLS, 100 * limits.CBILLS),
    models.PositiveSmallIntegerField: (0, 32_767),
    models.SmallIntegerField: (-32_767, 32_767),
    models.PositiveIntegerField: (0, 10**9),
    models.IntegerField: (-(10**9), 10**9),
}


@dataclass(frozen=True)
class Part:
    """Every column is one of `fields`, `derived` or `left_out`, or links the row to its character or purse."""

    name: str
    model: type[Record]
    fields: str  # separated by spaces, each a column or `name=column`
    keys: Mapping[str, Catalogue[Any]] = field(default_factory=dict)  # columns that name a book entry
    derived: Mapping[str, Callable[[Any], object]] = field(default_factory=dict)
    left_out: str = ""
    check: Callable[[Sequence[Any]], object] = lambda rows: None  # raises Invalid for rows that cannot be right
    most: int = MOST_ROWS  # with 1, the file has an object or null in place of a list

    @cached_property
    def columns(self) -> "dict[str, models.Field[Any, Any]]":
        """By their names in the file."""
        named = {each.partition("=")[0]: each.rpartition("=")[2] for each in self.fields.split()}
        by_name = {column.name: column for column in self.model._meta.concrete_fields}
        return {name: by_name[column] for name, column in named.items()}


def written(value: object) -> object:
    if isinstance(value, datetime):
        return value.astimezone(UTC).isoformat()
    return value.isoformat() if isinstance(value, date) else value


def is_optional(column: "models.Field[Any, Any]") -> bool:
    """So that files from before a column existed still open."""
    return column.has_default() or column.null or column.blank


def checked(column: "models.Field[Any, Any]", value: object, book: Catalogue[Any] | None = None) -> object:
    """The value as the column stores it. Nothing is trimmed or converted, so a file means exactly what it says."""
    if value is None and column.null:
        return None
    if isinstance(column, models.BooleanField):
        return _typed(value, bool, "true or false")
    if isinstance(column, models.IntegerField):
        return whole(value, *next(bounds for kind, bounds in BOUNDS.items() if isinstance(column, kind)))
    if isinstance(column, models.DateField):
        return _moment(_typed(value, str, "a date"), timed=isinstance(column, models.DateTimeField))
    if isinstance(column, models.CharField | models.TextField):
        return _text(column, _typed(value, str, "text"), book)
    if isinstance(column, models.JSONField) and book:
        counts = _typed(value, dict, f"an object with a count for each {book.kind}")
        return {book.find(name).key: whole(count, 1, 10**9) for name, count in counts.items()}
    raise TypeError(f"The format has no way to hold {column}.")


def whole(value: object, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise Invalid(f"It must be a whole number from {low:,} to {high:,}.")
    return value


def _typed(value: object, kind: type, described: str) -> Any:
    if type(value) is not kind:
        raise Invalid(f"It must be {described}.")
    return value


def _moment(text: str, *, timed: bool) -> date:
    example = "3067-03-01T12:00:00+00:00" if timed else "3067-03-01"
    try:
        moment = datetime.fromisoformat(text) if timed else date.fromisoformat(text)
    except ValueError:
        moment = None
    if moment is None or moment.year not in YEARS or (isinstance(moment, datetime) and not moment.tzinfo):
        raise Invalid(f"It must be written as {example}.")
    return moment


def _text(column: "models.Field[Any, Any]", text: str, book: Catalogue[Any] | None) -> str:
    longest = column.max_length or limits.TEXT_LENGTH
    if len(text) > longest:
        raise Invalid(f"It may have at most {longest:,} characters.")
    if not text.strip():
        if not column.blank:
            raise Invalid("It cannot be empty.")
        return "" if book or column.choices else text
    options = [str(option) for option, _ in column.flatchoices]
    if options and text not in options:
        raise Invalid(f"It must be {listing(options, 'or')}.")
    return str(book.find(text).key) if book else text
