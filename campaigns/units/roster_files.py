"""A roster as a spreadsheet: written out, and read back from whatever people make of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.http import HttpResponse

from campaigns.units.inputs import RosterRowInput
from campaigns.units.roster import Member
from campaigns.units.rules.pay import MOST_ROWS
from core.files.cells import BLANKS, ERRORS_SHOWN, as_remark, figure, is_remark, together
from core.files.spreadsheet_writer import Column, Kind, Value, cbills, spreadsheet_response
from core.files.table_files import Layout, Row, Unused, read_table_file
from core.files.uploads import Upload
from core.spelling import TICKS
from core.web.errors import collecting

LAYOUT = Layout(
    {
        "name": ("Name", "Full name", "Who", "Person", "Character", "Group"),
        "role": ("Role", "Primary role", "Job", "Position", "Profession", "Type"),
        "count": ("Count", "How many", "Headcount", "Quantity", "Qty", "Number"),
        "quality": ("Quality", "Experience", "Skill level", "Rating"),
        "officer": ("Officer",),
        "anti_mech": ("Anti-'Mech",),
        "salary": ("Salary", "Monthly salary", "Pay", "Monthly pay", "Wage"),
        "status": ("Status",),
        "sheet": ("Has a sheet", "Sheet"),
    },
    required=["role"],
    most_rows=MOST_ROWS,
)
WIDE = {"name": 28, "role": 22}
SPELLINGS = {
    "officer": TICKS,
    "anti_mech": TICKS,
    "sheet": TICKS,
    "quality": {"reg": "regular", "vet": "veteran"},
    "status": {
        **dict.fromkeys(("kia", "killed", "deceased"), "dead"),
        **dict.fromkeys(("wia", "injured"), "wounded"),
        **dict.fromkeys(("retired", "dismissed", "resigned"), "left"),
        "mia": "missing",
        "leave": "on leave",
    },
}


@dataclass(frozen=True, slots=True)
class Listed:
    """A line of the file. Where `sheet` is None, the file does not say whether the name is a character's."""

    line: int
    sheet: bool | None
    values: dict[str, Any]


def write(members: Iterable[Member], *, name: str, kind: Kind) -> HttpResponse:
    columns = [Column(headings[0], WIDE.get(key, 12)) for key, headings in LAYOUT.columns.items()]
    return spreadsheet_response(columns, map(_cells, members), kind=kind, name=f"{name} roster")


def read(upload: Upload) -> tuple[list[Listed], list[Unused]]:
    table = read_table_file(upload, LAYOUT)
    listed, unused, errors = [], list(table.unused), []
    for row in table.rows:
        if is_remark(row, "role"):
            unused.append(as_remark(row))
            continue
        with collecting() as problems:
            values = RosterRowInput.read(_plain(row))
            listed.append(Listed(row.line, values.pop("sheet", None), values))
        errors += [upload.problem(_cause(row, each.field or "", each.message), row.line) for each in problems]
        if len(errors) > ERRORS_SHOWN:
            break
    if errors:
        raise together(errors)
    if not listed:
        raise upload.problem("It has headings, but nobody under them.")
    return listed, unused


def _cells(member: Member) -> Sequence[Value]:
    """A character's wounds are their sheet's, and would otherwise stay on the roster after they heal."""
    row, wage = member.row, member.wage
    return (
        member.name if member.character or row.has_own_name else None,
        wage.role.name,
        row.count,
        row.quality.capitalize(),
        _tick(row.officer),
        _tick(row.anti_mech),
        None if row.agreed_salary is None else cbills(row.agreed_salary),
        (row.status if wage.status.paid else wage.status).capitalize(),
        _tick(member.character is not None),
    )


def _tick(on: bool) -> str:
    return "yes" if on else "no"


def _plain(row: Row) -> dict[str, str]:
    cells = {key: text for key, text in row.cells.items() if key == "name" or text.casefold() not in BLANKS}
    cells |= {key: figure(cells[key]) for key in ("count", "salary") if key in cells}
    return {key: SPELLINGS.get(key, {}).get(text.casefold(), text) for key, text in cells.items()}


def _cause(row: Row, key: str, message: str) -> str:
    heading, text = LAYOUT.columns[key][0], row.cells.get(key, "")[:60]
    message = "It must be yes or no." if SPELLINGS.get(key) is TICKS else message
    return f"{heading}: {message}" if text in message else f"{heading} “{text}”: {message}"
