"""A spreadsheet's cells as people fill them: with units, in their own locale, or copied as a rulebook prints them."""

import re
from contextlib import suppress
from decimal import Decimal

from characters.gear.rules.book import PRINTED_DAMAGE
from characters.homebrew.rules.columns import CLEARED
from characters.homebrew.rules.kinds import KINDS
from core.errors import Invalid
from core.files.cells import BLANKS, decimal_mark, figure
from core.files.table_files import Row, Table
from core.files.uploads import Upload
from core.rulebook.names import fold
from core.spelling import read_number, unambiguous

NUMBERS = {key for kind in KINDS.values() for key, column in kind.columns.items() if column.is_number}
MASSES = ("mass_kg", "reload_mass_kg")
KILOGRAMS_IN = {
    **dict.fromkeys(("", "kg", "kgs", "kilos", "kilograms"), Decimal(1)),
    **dict.fromkeys(("g", "grams"), Decimal("0.001")),
    **dict.fromkeys(("t", "ton", "tons", "tonnes"), Decimal(1000)),
}
WITH_UNIT = re.compile(r"(?P<amount>.*[0-9]) ?(?P<unit>[A-Za-z]*)")
DAMAGE = ("ap", "damage_type", "bd", "flags")


def plain_cells(upload: Upload, table: Table) -> list[dict[str, str]]:
    """For each of its rows."""
    rows = [_apart(row) for row in table.rows]
    mark = decimal_mark((text for row in rows for key, text in row.items() if key in NUMBERS), bool(table.sheet))
    units = {key: _unit_of(upload, table.headings[key]) for key in MASSES if key in table.headings}
    for row in rows:
        for key in NUMBERS & row.keys():
            unit = units.get(key, units.get(MASSES[0], ""))
            row[key] = _kilograms(row[key], unit, mark) if key in MASSES else figure(row[key], mark)
    return rows


def _apart(row: Row) -> dict[str, str]:
    """One figure to a cell. A dash is an empty one, which keeps the book's value, and “none” takes that away."""
    cells = {key: text for key, text in row.cells.items() if _says_something(text)}
    if damage := PRINTED_DAMAGE.fullmatch(cells.get("bd", "").upper().replace(" ", "")):
        cells |= {key: cells.get(key, text) for key, text in zip(DAMAGE, damage.groups(), strict=True)}
        cells["bd"] = damage[3]
    for key, second in (("cost", "patch_cost" if "bar" in cells else "reload_cost"), MASSES):
        if "/" in cells.get(key, "") and "#" not in cells[key] and second not in cells:
            cells[key], _, rest = (part.strip() for part in cells[key].partition("/"))
            cells |= {second: rest} if _says_something(rest) else {}
    return cells


def _says_something(text: str) -> bool:
    return text.casefold() not in BLANKS or fold(text) == CLEARED


def _unit_of(upload: Upload, heading: str) -> str:
    if (unit := fold(heading.partition("(")[2])) not in KILOGRAMS_IN:
        raise upload.problem(f"The column “{heading}” must be in kilograms, grams or tons.")
    return unit


def _kilograms(text: str, usual_unit: str, mark: str) -> str:
    """What is no mass stays as it was typed, for its column to refuse."""
    parts = WITH_UNIT.fullmatch(text)
    if not parts or (factor := KILOGRAMS_IN.get(parts["unit"].casefold() or usual_unit)) is None:
        return figure(text, mark)
    amount = figure(parts["amount"], mark)
    with suppress(Invalid):
        return unambiguous(f"{(read_number(amount) * factor).normalize():f}")
    return amount
