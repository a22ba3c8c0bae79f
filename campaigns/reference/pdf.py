from collections.abc import Sequence
from itertools import groupby
from typing import Any

from django.http import HttpResponse

from campaigns.reference.rules import Filled
from campaigns.reference.selectors import Reading
from core.errors import Invalid
from core.files.pdf import pdf_response
from core.rulebook.marks import marked
from core.rulebook.shown import ShownTable, Topic


def tables_pdf(
    reading: Reading, *, table: str = "", topic: str = "", screen: bool = False, paper: str = "a4"
) -> HttpResponse:
    """One table, a topic, the screen, or else everything."""
    if sum(map(bool, (table, topic, screen))) > 1:
        raise Invalid("Ask for one of a table, a topic and the screen.")
    parts: Sequence[tuple[str, Sequence[ShownTable]]]
    if table:
        title, parts = reading.table(table).title, [("", [reading.table(table)])]
    elif screen:
        title, parts = "GM's screen", [("GM's screen", reading.screen)]
    else:
        chosen = (each for each in reading.tables.values() if topic in ("", each.topic.key))
        parts = [(name, list(tables)) for name, tables in groupby(chosen, key=lambda each: each.topic)]
        title = next((each.value for each in Topic if each.key == topic), "Rules tables")
    data = {
        "title": f"{title} · {reading.campaign}" if reading.campaign else title,
        "alone": bool(table),
        "columns": 4 if screen else 3,
        "parts": [(name, [_described(reading.fill(each)) for each in tables]) for name, tables in parts],
    }
    return pdf_response("tables.typ", data, paper=paper, name=title, files={})


def _described(filled: Filled) -> dict[str, Any]:
    table = filled.table
    notes = [
        f"Switched off by the house rule “{table.option.name}”." if table.option and filled.is_off else "",
        table.note,
        "† House value." if filled.house_rules else "",
    ]
    return {
        "title": table.title,
        "headings": table.headings,
        "widths": filled.widths,
        "wraps": filled.wraps,
        "wide": filled.is_wide,
        "rows": [[(marked(cell.text, cell.homebrew), bool(cell.rule)) for cell in row] for row in filled.rows],
        "note": " ".join(filter(None, notes)),
    }
