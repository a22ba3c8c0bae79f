"""The cells of an XLSX workbook, as the text that its maker saw."""

import zipfile
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from datetime import datetime, time
from itertools import islice
from typing import Any

from core import limits
from core.errors import Refusal
from core.files.uploads import Upload, too_large
from core.spelling import unambiguous

Line = tuple[int, list[str]]  # its number, and its cells

MOST_SHEETS = 50
MOST_COLUMNS = 200
LAST_ROW = 1 << 20
PICTURES = "xl/media/"


def is_workbook(upload: Upload) -> bool:
    try:
        with zipfile.ZipFile(upload.raw()) as archive:
            return "xl/workbook.xml" in archive.namelist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OSError):
        return False


def sheet_starts(upload: Upload, rows: int) -> dict[str, list[Line]]:
    """The first rows of each sheet that is not hidden, by its title."""
    with _opened(upload, values=True) as book:
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"][:MOST_SHEETS]
        return {
            sheet.title: [(number, [_text(cell.value) for cell in cells]) for number, cells in _rows(sheet, rows)]
            for sheet in shown
        }


def sheet_lines(upload: Upload, title: str) -> Generator[Line, None, None]:
    """A formula counts as its saved result."""
    with _opened(upload, values=True) as results, _opened(upload, values=False) as formulas:
        for (number, cells), (_, typed) in zip(_rows(results[title]), _rows(formulas[title]), strict=True):
            for cell, source in zip(cells, typed, strict=True):
                if source.data_type == "f" and cell.value is None and cell.data_type == "n":
                    cause = f"The formula in {source.coordinate} has no saved result. Open the file and save it again."
                    raise upload.problem(cause, number)
            yield number, [_text(cell.value) for cell in cells]


@contextmanager
def _opened(upload: Upload, *, values: bool) -> Iterator[Any]:
    from openpyxl import load_workbook  # few requests need it, and it would add to every worker's memory

    _check_size(upload)
    try:
        with closing(load_workbook(upload.raw(), read_only=True, data_only=values, keep_links=False)) as book:
            yield book
    except Refusal:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise
        raise upload.problem("The workbook is damaged or cut short.") from error


def _check_size(upload: Upload) -> None:
    """By what the archive declares, which is also all that `zipfile` will unpack."""
    with zipfile.ZipFile(upload.raw()) as archive:
        parts = archive.infolist()
    if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
        raise too_large(upload.name, "Once unpacked, an upload", limits.UNPACKED_BYTES)
    if sum(part.file_size for part in parts if not part.filename.startswith(PICTURES)) > limits.WHOLE_FILE_BYTES:
        raise too_large(upload.name, "Once unpacked, a workbook's cells", limits.WHOLE_FILE_BYTES)


def _rows(sheet: Any, most: int = LAST_ROW) -> Iterator[tuple[int, Any]]:
    sheet.reset_dimensions()  # some programs declare a size that is too small
    for number, cells in enumerate(islice(sheet.iter_rows(), most), 1):
        if cells:
            yield number, cells[:MOST_COLUMNS]


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case float():
            return unambiguous(f"{value:.15g}")  # all the digits that a spreadsheet shows
        case datetime() if value.time() == time():
            return value.date().isoformat()
    return str(value)
