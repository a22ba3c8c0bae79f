"""Record sheets, one to a page. Every word is decided here; templates/pdf/machines.typ only lays them out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.http import HttpResponse

from combat.machines.rules.condition import Condition
from combat.machines.rules.readout import Readout
from core.files.pdf import pdf_response


@dataclass(frozen=True, slots=True)
class Warrior:
    name: str
    gunnery: str  # as it should read, such as "Veteran (−1)"
    piloting: str
    hits: int = 0


@dataclass(frozen=True, slots=True)
class RecordSheet:
    name: str
    condition: Condition
    warrior: Warrior | None = None  # None leaves blanks to fill in
    battle_value: int | None = None


def record_sheets_pdf(sheets: Sequence[RecordSheet], *, name: str, paper: str = "a4") -> HttpResponse:
    data = {"title": name, "sheets": [_sheet(sheet) for sheet in sheets]}
    return pdf_response("machines.typ", data, paper=paper, name=name, files={})


def _sheet(sheet: RecordSheet) -> dict[str, Any]:
    record = Readout(sheet.condition)
    return {"name": sheet.name, "sort": record.sort}
