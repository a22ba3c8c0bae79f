"""The one reader of book tables. A bad cell stops the program and names its file and line."""

import csv
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from core.errors import Refusal

T = TypeVar("T")


class TableError(Exception):
    pass


class Row(dict[str, str]):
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
