import io
import zipfile

import pytest
from openpyxl import Workbook

from core import limits
from core.errors import Invalid, TooLarge
from core.files.table_files import Layout, read_table_file
from core.files.uploads import Upload

LAYOUT = Layout({"name": ("Name", "Who"), "role": ("Role",), "pay": ("Pay",)}, required=["role"], most_rows=3)


def read(content):
    return read_table_file(Upload("crew.csv", io.BytesIO(content)), LAYOUT)


def workbook(*rows):
    book, file = Workbook(), io.BytesIO()
    book.active.append(["A cover sheet"])
    sheet = book.create_sheet("Crew")
    for row in rows:
        sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        "Name,Role\nZoë,Tech\n".encode(),
        "sep=;\r\nOur crew, in 3067\r\n\r\nROLE; who \r\n;\r\nTech; Zoë \r\n".encode("cp1252"),
        'Name\tRole (main)\t\n"Zoë"\tTech\t\nName\tRole (main)\t\n'.encode("utf-16"),
        workbook(["Our crew"], [], [None, "name", "role"], [None, "Zoë", "Tech"]),
    ],
    ids=["clean", "semicolons", "tabs", "workbook"],
)
def test_a_table_reads_the_same_however_it_was_saved(content):
    assert [row.cells for row in read(content).rows] == [{"name": "Zoë", "role": "Tech"}]


def test_what_is_not_read_is_listed():
    table = read(workbook(["Role", "Callsign", "Pay"], ["Tech", "Sparks", 0.1 + 0.2, "stray"]))
    assert [(row.line, row.cells) for row in table.rows] == [(2, {"role": "Tech", "pay": "0.3"})]
    assert [each.what for each in table.unused] == ["The column “Callsign”", "Column 4", "The sheet “Sheet”"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"\n", "crew.csv: It is empty."),
        (b"Name,Pay\nA,1", "crew.csv, line 1: No column is headed “Role”."),
        (b"Role,role\nA,B", "crew.csv, line 1: Two columns are headed “Role”."),
        (b"Role,Pay\n\nTech,1,500", "crew.csv, line 3: It has more cells than there are headings."),
        (b'Role,Pay\n"Tech,1\nMedic,2', "crew.csv, line 2: A quotation mark is out of place or never closed"),
        (b"Role\nA\nB\nC\nD", "crew.csv, line 5: A file may hold at most 3 rows."),
        (workbook(["Role", "Pay"], ["Tech", "=2*400"]), "crew.csv, line 2: The formula in B2 has no saved result."),
    ],
    ids=["empty", "heading", "twice", "shifted", "quote", "long", "formula"],
)
def test_an_error_names_the_file_the_line_and_the_cause(content, message):
    with pytest.raises(Invalid) as refusal:
        read(content)
    assert refusal.value.message.startswith(message)


def test_a_workbook_that_is_damaged_or_unpacks_too_far_is_refused(monkeypatch):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * (limits.MEGABYTE + 1))
    with pytest.raises(Invalid, match="The workbook is damaged"):
        read(file.getvalue())
    monkeypatch.setattr(limits, "WHOLE_FILE_BYTES", limits.MEGABYTE)
    with pytest.raises(TooLarge, match="Once unpacked, a workbook's cells may be at most 1 MB"):
        read(file.getvalue())
