"""The one reader of uploaded tables, CSV or XLSX. It finds the headings wherever they are, and gives cells as text."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import islice

from core import limits
from core.errors import Invalid
from core.files import workbooks
from core.files.spreadsheet_writer import FORMULA_STARTS
from core.files.uploads import Upload
from core.files.workbooks import Line
from core.rulebook.names import fold
from core.spelling import listing

DELIMITERS = ",;\t|"
HEADINGS_WITHIN = 50  # lines


@dataclass(frozen=True, slots=True)
class Layout:
    """The table that an importer expects. Each column has the headings that it may bear, the usual one first."""

    columns: Mapping[str, Sequence[str]]
    required: Sequence[str]
    most_rows: int

    def keys(self, cells: Sequence[str]) -> list[str | None]:
        """The column that each cell would head."""
        known = {_as_heading(heading): key for key, headings in self.columns.items() for heading in headings}
        return [known.get(_as_heading(cell)) for cell in cells]


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: dict[str, str]  # by column, leaving out the empty ones


@dataclass(frozen=True, slots=True)
class Unused:
    line: int | None
    what: str
    why: str


@dataclass(frozen=True, slots=True)
class Table:
    headings: dict[str, str]  # by column, as the file has them
    sheet: str  # its title, or empty in a CSV file
    rows: list[Row] = field(default_factory=list)
    unused: list[Unused] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class _Header:
    source: str  # a sheet's title, or a delimiter
    line: int
    cells: list[str]
    keys: list[str | None]

    @property
    def known(self) -> set[str]:
        return set(filter(None, self.keys))


def resembles(upload: Upload, layout: Layout) -> bool:
    """Whether it is meant as such a table, even if it would not read as one."""
    if workbooks.is_workbook(upload):
        return True
    header = None if upload.head.startswith(("{", "[", "<")) else _header(_text_starts(upload), layout)
    return header is not None and (len(header.known) > 1 or header.known == set(layout.required))


def headings_known(upload: Upload, *layouts: Layout) -> list[int]:
    """How many of its columns each layout knows."""
    starts = workbooks.sheet_starts(upload, HEADINGS_WITHIN) if workbooks.is_workbook(upload) else _text_starts(upload)
    return [len(header.known) if (header := _header(starts, layout)) else 0 for layout in layouts]


def read_table_file(upload: Upload, layout: Layout) -> Table:
    """Of a workbook, the sheet that fits best."""
    return read_tables(upload, layout, every_sheet=False)[0]


def read_tables(upload: Upload, layout: Layout, *, every_sheet: bool = True) -> list[Table]:
    """One for each sheet that has the headings. The first lists the other sheets as unused."""
    workbook = workbooks.is_workbook(upload)
    starts = workbooks.sheet_starts(upload, HEADINGS_WITHIN) if workbook else _text_starts(upload)
    if not any(starts.values()):
        raise upload.problem("It is empty.")
    best = _checked(upload, layout, _header(starts, layout))
    if not workbook:
        return [_table(upload, layout, best, _text_lines(upload, upload.text, best.source), workbook=False)]
    tables, others = [], []
    for title, start in starts.items():
        header = _header({title: start}, layout)
        if header and (title == best.source or (every_sheet and header.known > set(layout.required))):
            with closing(workbooks.sheet_lines(upload, title)) as lines:
                tables.append(_table(upload, layout, header, lines, workbook=True))
        elif start:
            others.append(title)
    why = "It lacks the headings." if every_sheet else f"Only “{best.source}” is read."
    tables[0].unused.extend(Unused(None, f"The sheet “{title}”", why) for title in others)
    return tables


def _text_starts(upload: Upload) -> dict[str, list[Line]]:
    """The first lines, as each delimiter would split them."""
    head = next(upload.chunks(), "")
    starts: dict[str, list[Line]] = {delimiter: [] for delimiter in DELIMITERS}
    for delimiter, start in starts.items():
        with suppress(Invalid):
            start += islice(_text_lines(upload, head, delimiter, strict=False), HEADINGS_WITHIN)
    return starts


def _text_lines(upload: Upload, text: str, delimiter: str, *, strict: bool = True) -> Iterator[Line]:
    trimmed = (line.rstrip(" \n") + "\n" for line in io.StringIO(text))
    reader, number = csv.reader(trimmed, delimiter=delimiter, skipinitialspace=True, strict=strict), 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                yield number, [_unguarded(cell) for cell in cells]
            number = reader.line_num + 1
    except csv.Error:
        cause = "A quotation mark is out of place or never closed, or a cell is far too long."
        raise upload.problem(cause, number) from None


def _as_heading(cell: str) -> str:
    """Without a unit in brackets."""
    return fold(cell[: limits.NAME_LENGTH].partition("(")[0])


def _unguarded(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet program from taking it for a formula."""
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(FORMULA_STARTS) else cell


def _header(starts: Mapping[str, Sequence[Line]], layout: Layout) -> _Header | None:
    """The first of the lines that name the most columns."""
    lines = (
        _Header(source, number, cells, layout.keys(cells))
        for source, start in starts.items()
        for number, cells in start
    )
    found = [each for each in lines if each.known]
    return max(found, key=lambda each: (each.known >= set(layout.required), len(each.known)), default=None)


def _checked(upload: Upload, layout: Layout, header: _Header | None) -> _Header:
    missing = [f"“{layout.columns[key][0]}”" for key in layout.required if not header or key not in header.known]
    if missing or not header:
        usual = listing([headings[0] for headings in layout.columns.values()])
        cause = f"No column is headed {listing(missing, 'or')}. The headings can be {usual}."
        raise upload.problem(cause, header.line if header else None)
    return header


def _table(upload: Upload, layout: Layout, header: _Header, lines: Iterable[Line], *, workbook: bool) -> Table:
    """In a workbook, a cell may stand beyond the headings. In a CSV file it means that the others have shifted."""
    places = _places(upload, layout, header)
    headings = {key: header.cells[place].strip() for place, key in places.items()}
    table, spare = Table(headings, header.source if workbook else ""), set()
    for number, raw in lines:
        cells = {place: text for place, cell in enumerate(raw) if (text := " ".join(cell.split()))}
        if number <= header.line or not cells or raw == header.cells:
            continue
        if max(cells) >= len(header.cells) and not workbook:
            cause = f"It has more cells than there are headings. Put quotes round any that holds “{header.source}”."
            raise upload.problem(cause, number)
        if len(table.rows) == layout.most_rows:
            raise upload.problem(f"A file may hold at most {layout.most_rows:,} rows.", number)
        spare |= cells.keys() - places.keys()
        if known := {places[place]: text for place, text in cells.items() if place in places}:
            table.rows.append(Row(number, known))
    table.unused.extend(_unused_column(header, place) for place in sorted(spare)[: workbooks.MOST_COLUMNS])
    return table


def _places(upload: Upload, layout: Layout, header: _Header) -> dict[int, str]:
    """Of two headings that could mean one column, the one that the layout lists first does."""
    places = {}
    for key in header.known:
        order = [_as_heading(heading) for heading in layout.columns[key]]
        first, *others = sorted(
            (order.index(_as_heading(cell)), place)
            for place, cell in enumerate(header.cells)
            if header.keys[place] == key
        )
        if others and others[0][0] == first[0]:
            raise upload.problem(f"Two columns are headed “{layout.columns[key][first[0]]}”.", header.line)
        places[first[1]] = key
    return places


def _unused_column(header: _Header, place: int) -> Unused:
    heading = header.cells[place].strip()[: limits.NAME_LENGTH] if place < len(header.cells) else ""
    if not heading:
        return Unused(header.line, f"Column {place + 1}", "It has no heading.")
    why = "Another column holds the same." if header.keys[place] else "Nothing is known by that heading."
    return Unused(header.line, f"The column “{heading}”", why)
