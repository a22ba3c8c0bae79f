"""The one writer of spreadsheets. Numbers and dates keep their types, and users' text never becomes a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum

from django.http import HttpResponse

from core.files.downloads import download

Value = str | int | Decimal | date | None

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
EARLIEST_DATE = date(1900, 3, 1)  # Excel shows none before 1900, and counts that February wrongly


class Kind(StrEnum):
    CSV = "csv"
    XLSX = "xlsx"


CONTENT_TYPES = {
    Kind.CSV: "text/csv; charset=utf-8",
    Kind.XLSX: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@dataclass(frozen=True, slots=True)
class Column:
    heading: str
    width: int = 14  # in letters


def cbills(hundredths: int) -> Decimal:
    return Decimal(hundredths).scaleb(-2)


def spreadsheet_response(
    columns: Sequence[Column], rows: Iterable[Sequence[Value]], *, kind: Kind, name: str
) -> HttpResponse:
    write = to_csv if kind is Kind.CSV else to_xlsx
    return download(write(columns, rows), CONTENT_TYPES[kind], f"{name}.{kind}")


def to_csv(columns: Sequence[Column], rows: Iterable[Sequence[Value]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(column.heading for column in columns)
    writer.writerows(map(_guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Excel takes it for UTF-8 only with the mark


def to_xlsx(columns: Sequence[Column], rows: Iterable[Sequence[Value]]) -> bytes:
    # Imported here, because it would cost every worker memory that few ever need.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.freeze_panes = "A2"
    for place, column in enumerate(columns, 1):
        sheet.column_dimensions[get_column_letter(place)].width = column.width

    def cell_of(value: Value) -> object:
        if isinstance(value, date) and value < EARLIEST_DATE:
            value = value.isoformat()
        if isinstance(value, str):
            value = NOT_IN_XML.sub("", value)
        if isinstance(value, str) and value.startswith(("=", "#")):
            cell = WriteOnlyCell(sheet, value)
            cell.data_type = "s"  # or "=1+1" would be a formula, and "#N/A" an error
            return cell
        if isinstance(value, Decimal):
            cell = WriteOnlyCell(sheet, float(value))  # which is all that a spreadsheet holds
            cell.number_format = "#,##0.00"
            return cell
        return value

    headings = [WriteOnlyCell(sheet, column.heading) for column in columns]
    for heading in headings:
        heading.font = Font(bold=True)
    sheet.append(headings)
    for row in rows:
        sheet.append([cell_of(value) for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _guarded(value: Value) -> Value:
    """An apostrophe in front tells a spreadsheet program that it is text."""
    return f"'{value}" if isinstance(value, str) and value.lstrip(" ").startswith(FORMULA_STARTS) else value
