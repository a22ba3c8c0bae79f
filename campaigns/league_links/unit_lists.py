"""Battle Values from the Master Unit List's JSON or from a spreadsheet, and finding a unit among them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from math import ceil

from combat.megamek.rules.names import tidy
from core import limits
from core.errors import Invalid
from core.files import cells
from core.files.json_files import read_json
from core.files.table_files import Layout, Row, Unused, headings_known, read_table_file
from core.files.uploads import Upload
from core.rulebook.names import fold
from core.spelling import listing, read_number

MOST_UNITS = 20_000
LAYOUT = Layout(
    {
        "battle_value": ("Battle Value", "BV", "BV2", "BV 2.0", "Battle Value 2", "Base BV"),
        "name": ("Name", "Unit", "Unit name", "Design", "Mech", "BattleMech"),
        "chassis": ("Chassis", "Class"),
        "model": ("Model", "Variant"),
        "mul_id": ("MUL id", "MUL", "Id"),
        "tons": ("Tonnage", "Tons", "Mass", "Weight"),
        "cost": ("Cost", "Price", "C-bills"),
        "year": ("Year", "Date introduced", "Introduced", "Intro", "Intro date"),
        "rules_level": ("Rules", "Rules level", "Level"),
    },
    required=("battle_value",),
    most_rows=MOST_UNITS,
)
JSON_KEYS = {
    "BattleValue": "battle_value",
    "Name": "name",
    "Class": "chassis",
    "Variant": "model",
    "Id": "mul_id",
    "Tonnage": "tons",
    "Cost": "cost",
    "DateIntroduced": "year",
    "Rules": "rules_level",
}
MOST = {"battle_value": 10**6, "mul_id": 10**8, "tons": 10**7, "cost": limits.CBILLS // 100, "year": 9000}
RULES_LEVELS = {
    "introductory": 1,
    "standard": 2,
    "tournamentlegal": 2,
    "advanced": 3,
    "experimental": 4,
    "unofficial": 5,
}
EXPERIMENTAL = RULES_LEVELS["experimental"]
UNKNOWN = (*cells.BLANKS, "unknown", "ps", "es")  # the last two stand for eras before any date
TWO_NAMES = re.compile(r"([^(]+)\(([^()]+)\)(.*)")


@dataclass(frozen=True, slots=True)
class Listing:
    name: str
    battle_value: int
    mul_id: int | None = None
    tons: int | None = None
    cost: int | None = None  # in C-bills
    year: int | None = None
    rules_level: int | None = None


class UnitList:
    def __init__(self, listings: Iterable[Listing], unused: Iterable[Unused] = ()) -> None:
        self.listings, self.unused = list(listings), list(unused)
        self._by_id = {each.mul_id: each for each in reversed(self.listings) if each.mul_id}
        self._by_name = {fold(each.name): each for each in reversed(self.listings)}
        for each in self.listings:
            for name in _either(each.name):
                self._by_name.setdefault(name, each)

    def find(self, mul_id: int | None, *names: str) -> Listing | None:
        """By its number in the Master Unit List, or else by any of its names."""
        keys = [*map(fold, names), *(key for name in names for key in _either(name))]
        by_name = (self._by_name[key] for key in keys if key and key in self._by_name)
        return self._by_id.get(mul_id or 0) or next(by_name, None)


def _either(name: str) -> Iterator[str]:
    """“Black Hawk (Nova) Prime” goes by two names. A bracket at the end is a model, as in “Condor (Liao)”."""
    if (both := TWO_NAMES.fullmatch(name)) and fold(both[3]):
        yield from (fold(chassis + both[3]) for chassis in (both[1], both[2]))


def recognises(upload: Upload, *rivals: Layout) -> bool:
    """A table must have a column of Battle Values, and fit no rival better."""
    if not upload.is_zip and upload.head.startswith(("{", "[", "<")):
        return '"BattleValue"' in upload.head
    values = Layout({"battle_value": LAYOUT.columns["battle_value"]}, LAYOUT.required, MOST_UNITS)
    has_values, known, *others = headings_known(upload, values, LAYOUT, *rivals)
    return bool(has_values) and known >= max(others, default=0)


def read(upload: Upload) -> UnitList:
    is_json = not upload.is_zip and upload.head.startswith(("{", "["))
    table = None if is_json else read_table_file(upload, LAYOUT)
    rows, unused = (table.rows, table.unused) if table else (_json_rows(upload), [])
    figures = (text for row in rows for column, text in row.cells.items() if column in MOST)
    mark = cells.decimal_mark(figures, upload.is_zip) if table else "."
    listings: dict[tuple[str, int | None], Listing] = {}
    errors = []
    for row in rows:
        try:
            found = cells.as_remark(row) if table and _is_remark(row) else _listing(row, mark)
            if isinstance(found, Unused):
                unused.append(found)
            elif listings.setdefault((fold(found.name), found.mul_id), found).battle_value != found.battle_value:
                raise Invalid(f"{found.name} is listed twice, with different Battle Values.")
        except Invalid as error:
            errors.append(
                upload.problem(error.message, row.line)
                if table
                else upload.problem(f"Unit {row.line:,}: {error.message}")
            )
    if errors:
        raise cells.together(errors)
    if not listings:
        raise upload.problem("It gives no unit a Battle Value.")
    return UnitList(listings.values(), unused)


def _is_remark(row: Row) -> bool:
    first = fold(next(iter(row.cells.values()))[:20])
    return first in ("total", "totals", "sum") or cells.is_remark(row, "battle_value")


def _json_rows(upload: Upload) -> list[Row]:
    """The site's whole answer, its list of units, or one of them."""
    data = read_json(upload)
    units = data.get("Units", [data]) if isinstance(data, dict) else data
    if not isinstance(units, list) or not all(isinstance(each, dict) for each in units):
        raise upload.problem("It is not a list of units from the Master Unit List.")
    if len(units) > MOST_UNITS:
        raise upload.problem(f"A file may hold at most {MOST_UNITS:,} units.")
    return [
        Row(number, {column: text for key, column in JSON_KEYS.items() if (text := _text(unit.get(key)))})
        for number, unit in enumerate(units, 1)
    ]


def _text(value: object) -> str:
    return "" if value is None else " ".join(str(value).split())


def _listing(row: Row, mark: str) -> Listing | Unused:
    given = {column: text[: limits.LINE_LENGTH] for column, text in row.cells.items() if text.lower() not in UNKNOWN}
    if not (name := _name(given)) and "mul_id" not in given:
        return Unused(row.line, f"Row {row.line:,}", "It names no unit.")
    figures = {column: _figure(column, given[column], mark) for column in MOST if column in given}
    name = name or f"MUL id {given['mul_id']}"
    if not (value := figures.pop("battle_value", None)):
        return Unused(row.line, name, "It has no Battle Value.")
    return Listing(name, value, rules_level=_rules_level(given.get("rules_level", "")), **figures)


def _name(given: Mapping[str, str]) -> str:
    name, model = given.get("name") or given.get("chassis", ""), given.get("model", "")
    has_model = "name" in given and f" {model.casefold()}" in name.casefold()
    return tidy(name if has_model else f"{name} {model}")


def _figure(column: str, text: str, mark: str) -> int | None:
    """The list gives 0, or an id of -1, for what it does not know. Part of a ton counts as one."""
    heading = LAYOUT.columns[column][0]
    try:
        value: Decimal = read_number(cells.figure(text.lstrip("~"), mark))
    except Invalid as error:
        raise Invalid(f"{heading}: {error.message}") from None
    if value == 0 or (value < 0 and column == "mul_id"):
        return None
    if not 0 < value <= MOST[column] or (value % 1 and column not in ("tons", "cost")):
        raise Invalid(f"{heading}: “{text}” is not a whole number from 1 to {MOST[column]:,}.")
    return ceil(value)


def _rules_level(text: str) -> int | None:
    levels = RULES_LEVELS | {str(level): level for level in RULES_LEVELS.values()} | {"intro": 1}
    key = fold(re.sub("[.,]0+$", "", text))
    if key in ("", "eraspecific"):
        return None
    if key not in levels:
        usual = listing(["Introductory", "Standard", "Advanced", "Experimental"], "or")
        raise Invalid(f"Rules: “{text}” is not {usual}.")
    return levels[key]
