"""What a page, a file or a route needs to know of an account, whoever owns it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from uuid import UUID

from core.files.spreadsheet_writer import cbills
from core.ledger.models import Category


@dataclass(frozen=True, slots=True)
class Currency:
    name: str
    cell: Callable[[int], int | Decimal]  # hundredths as a spreadsheet should hold them
    renamed: Mapping[str, str] = field(default_factory=dict)  # categories that mean something else in it

    @property
    def labels(self) -> dict[str, str]:
        return {**{key: str(label) for key, label in Category.choices}, **self.renamed}


CBILLS = Currency("C-bills", cbills)


@dataclass(frozen=True, slots=True)
class Ledger:
    holder: str
    account_id: UUID
    currency: Currency
    opened: date
    today: date
