"""Homebrew as a spreadsheet or as a pack: written out, and read back from whatever people make of it."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache

from django.http import HttpResponse

from characters.homebrew.cells import plain_cells
from characters.homebrew.rules.brewing import NAME, name_of
from characters.homebrew.rules.columns import CLEARED, LONG, Column
from characters.homebrew.rules.kinds import KINDS, SPELLINGS, Cells, Kind
from core.errors import Invalid
from core.files import spreadsheet_writer as writer
from core.files import workbooks
from core.files.cells import as_remark, is_remark
from core.files.downloads import download
from core.files.json_files import object_in
from core.files.table_files import Layout, Unused, headings_known, read_tables
from core.files.uploads import Upload
from core.rulebook.marks import Brew
from core.rulebook.names import fold
from core.spelling import listing

FORMAT, VERSION = "musterbook-homebrew", 1
PACK = "pack"
MOST_ROWS = sum(kind.most for kind in KINDS.values())
KIND = Column("kind", "Kind", ("Type",))
BANNED = Column("banned", "Banned", ("Ban",), "tick")
WIDE = (NAME.key, *LONG)


@dataclass(frozen=True, slots=True)
class Listed:
    """A row of a file, with its cells still as they were typed."""

    place: int  # a line, or the number of a pack's entry
    cells: Cells
    in_pack: bool = False
    sheet: str = ""  # where a workbook has several

    @property
    def where(self) -> str:
        sheet = f" of “{self.sheet}”" if self.sheet else ""
        return f"{'entry' if self.in_pack else 'line'} {self.place:,}{sheet}"

    @property
    def name(self) -> str:
        return self.cells.get(NAME.key, "")

    @property
    def banned(self) -> bool:
        return bool(BANNED.clean(self.cells.get(BANNED.key, "")))

    @property
    def figures(self) -> Cells:
        return {key: text for key, text in self.cells.items() if key not in (KIND.key, NAME.key, BANNED.key)}

    def kind(self) -> Kind | None:
        """As its Kind says, or else as its columns or the book tell."""
        if said := self.cells.get(KIND.key):
            if kind := SPELLINGS.get(fold(said)):
                return kind
            raise Invalid(f"It must be {listing(list(KINDS), 'or')}.", field=KIND.key)
        told = (kind for kind in KINDS.values() if any(sign in self.cells for sign in kind.signs))
        listed = (kind for kind in KINDS.values() if (it := kind.book.known(self.name)) and it.key in kind.table.rows)
        return next(told, None) or next(listed, None)

    def problem(self, upload: Upload, error: Invalid) -> Invalid:
        key = (error.field or "")[:60]
        heading, text = layout().columns.get(key, (key,))[0], self.cells.get(key, "")[:60]
        column = f", column {heading}" if heading else ""
        value = f" “{text}”" if text not in error.message else ""
        return Invalid(f"{upload.name}, {self.where}{column}{value}: {error.message}")


def _columns(kinds: Iterable[Kind]) -> dict[str, Column]:
    figures = {key: column for kind in kinds for key, column in kind.columns.items()}
    return {KIND.key: KIND, NAME.key: NAME, **figures, BANNED.key: BANNED}


@cache
def layout() -> Layout:
    columns = _columns(KINDS.values())
    headings = {key: (column.heading, key, *column.also) for key, column in columns.items()}
    return Layout(headings, required=[NAME.key], most_rows=MOST_ROWS)


def recognises(upload: Upload, rival: Layout) -> bool:
    """Whether it is a pack, or a table with more headings of homebrew than of the other sort."""
    if not workbooks.is_workbook(upload) and upload.head.startswith(("{", "[", "<")):
        return object_in(upload).get("format") == FORMAT
    ours, theirs = headings_known(upload, layout(), rival)
    return ours > max(theirs, 1)


def read(upload: Upload) -> tuple[list[Listed], list[Unused]]:
    if not workbooks.is_workbook(upload) and upload.head.startswith(("{", "[")):
        return _unpacked(upload), []
    tables, listed, unused = read_tables(upload, layout()), list[Listed](), list[Unused]()
    for table in tables:
        unused += [*table.unused, *(as_remark(row) for row in table.rows if is_remark(row, KIND.key))]
        rows = [row for row in table.rows if not is_remark(row, KIND.key)]
        titled = {KIND.key: table.sheet} if fold(table.sheet) in SPELLINGS else {}
        for row, cells in zip(rows, plain_cells(upload, replace(table, rows=rows)), strict=True):
            listed.append(Listed(row.line, titled | cells, sheet=table.sheet if len(tables) > 1 else ""))
    if not listed:
        raise upload.problem("It has headings, but nothing under them.")
    return listed, unused


def _unpacked(upload: Upload) -> list[Listed]:
    match object_in(upload):
        case {"format": str(name), "version": int(version)} if name == FORMAT and version > VERSION:
            raise upload.problem(f"A newer Musterbook wrote it, in version {version}. Update to import it.")
        case {"format": str(name), "entries": list(entries)} if name == FORMAT:
            if not 0 < len(entries) <= MOST_ROWS:
                raise upload.problem(f"A pack must hold from 1 to {MOST_ROWS:,} entries.")
            return [_entry(upload, place, entry) for place, entry in enumerate(entries, 1)]
    raise upload.problem("It is neither a spreadsheet nor a pack of homebrew.")


def _entry(upload: Upload, place: int, entry: object) -> Listed:
    if not isinstance(entry, dict) or not all(isinstance(cell, str | int | float) for cell in entry.values()):
        raise upload.problem(f"Entry {place:,} must be an object of texts and numbers.")
    return Listed(place, {key: str(cell) for key, cell in entry.items()}, in_pack=True)


def write(brews: Sequence[Brew], kinds: Sequence[Kind], *, name: str, format: str) -> HttpResponse:
    rows = [_row(brew) for brew in brews]
    if format == PACK:
        content = json.dumps({"format": FORMAT, "version": VERSION, "entries": rows}, ensure_ascii=False, indent=1)
        return download(content.encode(), "application/json", f"{name}.json")
    return _spreadsheet(rows, kinds, name, format)


def template(kinds: Sequence[Kind], format: str) -> HttpResponse:
    """Each kind has an example from the book, marked as a remark so that it is not imported."""
    examples = [_spelled(kind, kind.table.rows[kind.example]) | {KIND.key: f"# {kind.key}"} for kind in kinds]
    return _spreadsheet(examples, kinds, f"Homebrew {kinds[0].plural if len(kinds) == 1 else 'template'}", format)


def _spelled(kind: Kind, cells: Cells) -> dict[str, str]:
    figures = {key: column.spell(cells[key]) for key, column in kind.columns.items() if cells.get(key)}
    return {KIND.key: kind.key, NAME.key: cells.get(NAME.key, ""), **figures}


def _row(brew: Brew) -> dict[str, str]:
    cleared = {key: CLEARED for key, cell in brew.cells.items() if not cell}
    row = _spelled(KINDS[brew.kind], brew.cells) | cleared | {NAME.key: name_of(brew)}
    return row | {BANNED.key: "yes"} if brew.banned else row


def _spreadsheet(rows: Sequence[Cells], kinds: Sequence[Kind], name: str, format: str) -> HttpResponse:
    columns = _columns(kinds).values()
    headings = [writer.Column(each.heading, 30 if each.key in WIDE else len(each.heading) + 6) for each in columns]
    values = ([_value(each, row.get(each.key, "")) for each in columns] for row in rows)
    return writer.spreadsheet_response(headings, values, kind=writer.Kind(format), name=name)


def _value(column: Column, text: str) -> writer.Value:
    """Finer figures stay text, since a spreadsheet would show them rounded and then save them so."""
    if not column.is_number or text in ("", CLEARED) or len(text.partition(".")[2]) > 2:
        return text or None
    return Decimal(text) if "." in text else int(text)
