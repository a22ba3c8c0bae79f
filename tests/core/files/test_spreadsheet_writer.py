import io
from datetime import date, datetime

import openpyxl

from core.files.spreadsheet_writer import Column, cbills, to_csv, to_xlsx

COLUMNS = [Column("Date"), Column("For"), Column("Amount")]
ROWS = [
    (date(3067, 3, 1), "=1+1", cbills(-150_050)),
    (date(1066, 10, 14), 'Zoë, "Ace"', cbills(10**14)),
    (None, "#N/A", 7),
]


def test_csv_guards_text_but_not_negative_numbers():
    assert to_csv(COLUMNS, ROWS).decode().splitlines() == [
        "\ufeffDate,For,Amount",
        "3067-03-01,'=1+1,-1500.50",
        '1066-10-14,"Zoë, ""Ace""",1000000000000.00',
        ",#N/A,7",
    ]


def test_xlsx_holds_real_dates_and_numbers_and_text_that_stays_text():
    sheet = openpyxl.load_workbook(io.BytesIO(to_xlsx(COLUMNS, [*ROWS, (None, "bell\a", None)]))).active
    assert list(sheet.values) == [
        ("Date", "For", "Amount"),
        (datetime.fromisoformat("3067-03-01"), "=1+1", -1500.5),
        ("1066-10-14", 'Zoë, "Ace"', 10**12),
        (None, "#N/A", 7),
        (None, "bell", None),
    ]
    assert {cell.data_type for cell in sheet["B"]} == {"s"}
