"""What people put in the cells of a spreadsheet, whatever it lists."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal

from core import limits
from core.errors import Invalid
from core.files.table_files import Row, Unused
from core.files.uploads import FIELD
from core.rulebook.names import fold

ERRORS_SHOWN = 5
BLANKS = ("-", "–", "—", "n/a", "na", "null", "none")
CURRENCY = re.compile(r"^c?[$€£¢]|[$€£¢]$|c-?bills?$|cb$", re.IGNORECASE)
EXPONENT = re.compile(r"[0-9]([.,][0-9]{1,15})?e[+-]?[0-9]{1,2}", re.IGNORECASE)


def figure(text: str) -> str:
    """Without its currency, and written out if a spreadsheet gave it as 1.25E+03."""
    bare = CURRENCY.sub("", unicodedata.normalize("NFKC", text[: limits.LINE_LENGTH])).strip() or text
    return f"{Decimal(bare.replace(',', '.')).normalize():f}" if EXPONENT.fullmatch(bare) else bare


def is_remark(row: Row, column: str) -> bool:
    """A real row that starts so would have something else in `column`."""
    first = next(iter(row.cells.values()))
    total = fold(first[:20]) in ("total", "totals", "subtotal", "grandtotal", "sum")
    return (total or first.startswith("#")) and row.cells.get(column, first) == first


def as_remark(row: Row) -> Unused:
    return Unused(row.line, f"“{next(iter(row.cells.values()))[:60]}”", "It is a total or a remark.")


def together(errors: Sequence[Invalid]) -> Invalid:
    more = ["There are more."] if len(errors) > ERRORS_SHOWN else []
    return Invalid("\n".join([*(each.message for each in errors[:ERRORS_SHOWN]), *more]), field=FIELD)
