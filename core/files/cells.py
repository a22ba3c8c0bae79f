"""What people put in the cells of a spreadsheet, whatever it lists."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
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
ACCOUNTANTS_MINUS = re.compile(r"\(([0-9][0-9., ]*)\)|([0-9][0-9., ]*)-")
EITHER = re.compile(r"[-+−]?[1-9][0-9]{0,2}([.,])[0-9]{3}")  # thousands, or a fraction
FRACTION = re.compile(r"[0-9]([.,])(?:[0-9]{1,2}|[0-9]{4,})(?![0-9.,])|(?<![0-9.,])0([.,])[0-9]")
UNITS = ("", "kg", "m", "cb", "cbills", "xp", "tp")  # folded, so a dash or a currency's sign is empty


def decimal_mark(texts: Iterable[str], in_workbook: bool = False) -> str:
    """The one that a file's figures agree on, if any. A workbook's true numbers have a point, whoever typed them."""
    marks = {found[1] or found[2] for text in texts if (found := FRACTION.search(text))}
    marks -= {"."} if in_workbook else set()
    return marks.pop() if len(marks) == 1 else ""


def figure(text: str, mark: str = "") -> str:
    """Without its currency, and written out if it is 1.25E+03 or (2). The file's decimal `mark` settles 1.500."""
    bare = CURRENCY.sub("", unicodedata.normalize("NFKC", text[: limits.LINE_LENGTH])).strip() or text
    if negative := ACCOUNTANTS_MINUS.fullmatch(bare):
        bare = f"-{negative[1] or negative[2]}"
    if mark and (either := EITHER.fullmatch(bare)):
        return f"{bare}0" if either[1] == mark else bare.replace(either[1], "")
    return f"{Decimal(bare.replace(',', '.')).normalize():f}" if EXPONENT.fullmatch(bare) else bare


def is_remark(row: Row, column: str) -> bool:
    """A real row that starts so would have something else in `column`."""
    first = next(iter(row.cells.values()))
    total = fold(first[:20]) in ("total", "totals", "subtotal", "grandtotal", "sum")
    if len(row.cells) > 1 and column not in row.cells and all(fold(text[:20]) in UNITS for text in row.cells.values()):
        return True
    return (total or first.startswith(("#", "```"))) and row.cells.get(column, first) == first


def as_remark(row: Row) -> Unused:
    return Unused(row.line, f"“{next(iter(row.cells.values()))[:60]}”", "It is a total or a remark.")


def together(errors: Sequence[Invalid]) -> Invalid:
    more = ["There are more."] if len(errors) > ERRORS_SHOWN else []
    return Invalid("\n".join([*(each.message for each in errors[:ERRORS_SHOWN]), *more]), field=FIELD)
