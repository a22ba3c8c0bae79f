"""The one reader of book tables. A bad cell stops the program and names its file and line."""

import csv
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from core.errors import Invalid, Refusal
from core.rulebook.catalogue import BY_THE_BOOK, Shelves
from core.rulebook.marks import Mark

T = TypeVar("T")


class TableError(Exception):
    pass


class Row(dict[str, str]):
    house: Shelves = BY_THE_BOOK  # where to look up what a cell names

    def integer(self, column: str, default: int | None = None) -> int:
        return default if default is not None and not self[column] else int(self[column])

    def flag(self, column: str) -> bool:
        return {"yes": True, "no": False, "": False}[self[column]]

    def split(self, column: str, separator: str = ";") -> tuple[str, ...]:
        return tuple(part for part in self[column].split(separator) if part)


def read_table(path: Path, parse: Callable[[Row], T]) -> tuple[T, ...]:
    with path.open(encoding="utf-8", newline="") as file:
        reader = csv.reader(file)
        header, parsed = next(reader), []
        for cells in reader:
            try:
                parsed.append(parse(Row(zip(header, cells, strict=True))))
            except (ValueError, LookupError, ArithmeticError, Refusal) as error:
                raise TableError(f"{path.name}, line {reader.line_num}: {error!r}") from error
    return tuple(parsed)


class _TypedRow(Row):
    """A user's row. It remembers the cell that was read last, which is the one to blame."""

    last = ""

    def __getitem__(self, column: str) -> str:
        self.last = column
        return super().get(column, "")

    def get(self, column: str, default: Any = None) -> Any:
        return self[column]


@dataclass(frozen=True, eq=False)
class Table(Generic[T]):
    """A table of the book to which a campaign can add rows."""

    kind: str
    path: Path
    parse: Callable[[Row], T]
    also: tuple[str, ...] = ()  # columns that the parser reads, for which the book has no use
    needs: Callable[[T], Iterable[Mark | None]] = lambda entry: ()  # the marks of the entries that one names

    def entries(self) -> tuple[T, ...]:
        return read_table(self.path, self.parse)

    @cached_property
    def rows(self) -> dict[str, Row]:
        return {row["key"]: row for row in read_table(self.path, Row)}

    @cached_property
    def columns(self) -> tuple[str, ...]:
        listed = [column for column in next(iter(self.rows.values())) if column != "key"]
        return tuple(dict.fromkeys([*listed, *self.also]))

    def read(self, cells: Mapping[str, str], house: Shelves) -> T:
        row = _TypedRow(cells)
        row.house = house
        try:
            return self.parse(row)
        except Refusal as error:
            raise Invalid(error.message, field=error.field or row.last) from None
        except (ValueError, LookupError, ArithmeticError):
            cause = "It cannot be read." if cells.get(row.last) else "It cannot be left empty."
            raise Invalid(cause, field=row.last) from None
