"""What a page, a file or a route needs to know of an account, whoever owns it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from uuid import UUID

from core.files.spreadsheet_writer import cbills


@dataclass(frozen=True, slots=True)
class Currency:
    name: str
    cell: Callable[[int], int | Decimal]  # hundredths as a spreadsheet should hold them


CBILLS = Currency("C-bills", cbills)


@dataclass(frozen=True, slots=True)
class Ledger:
    holder: str
    account_id: UUID
    currency: Currency
    opened: date
    today: date
