"""What `<c-statement>` draws: one page of a ledger, under the filters in the address."""

from dataclasses import dataclass
from typing import Any

from django.core.paginator import Page
from django.http import HttpRequest, QueryDict

from core.ledger.inputs import LedgerQuery
from core.ledger.ledgers import Ledger
from core.ledger.statements import Statement
from core.web.errors import Problem, collecting
from core.web.pages import page_of


@dataclass(frozen=True)
class LedgerPage:
    ledger: Ledger
    statement: Statement
    page: "Page[Any]"
    filters: str  # as a query string, for links that should keep them
    problems: list[Problem]


def ledger_page(request: HttpRequest, ledger: Ledger) -> LedgerPage:
    filters: dict[str, Any] = {}
    with collecting() as problems:
        filters = LedgerQuery.read_form(request.GET)
    statement = Statement(ledger.account_id, **filters)
    kept = QueryDict(mutable=True)
    kept.update({name: request.GET.get(name, "") for name in filters})
    return LedgerPage(ledger, statement, page_of(request, statement), kept.urlencode(), problems)
