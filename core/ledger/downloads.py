"""A filtered ledger as a file, oldest line first."""

from django.http import HttpResponse, QueryDict

from core.files.pdf import pdf_response
from core.files.spreadsheet_writer import Column, Kind, spreadsheet_response
from core.ledger.inputs import LedgerQuery, PrintQuery
from core.ledger.ledgers import Ledger
from core.ledger.statements import Statement
from core.spelling import long_date, money, short_date

# About 40 pages. Typesetting takes memory by the line, and nobody reads a thousand pages.
MOST_PRINTED = 2000
COLUMNS = (
    Column("Line", 8),
    Column("Date", 12),
    Column("Reason", 50),
    Column("Category", 16),
    Column("Amount", 18),
    Column("Balance", 18),
)


def ledger_spreadsheet(ledger: Ledger, query: QueryDict, kind: Kind) -> HttpResponse:
    lines = Statement(ledger.account_id, oldest_first=True, **LedgerQuery.read_form(query)).rows
    labels, cell = ledger.currency.labels, ledger.currency.cell
    rows = (
        (number, day, reason, labels[category], cell(amount), cell(balance))
        for number, day, reason, category, amount, balance in lines.values_list(
            "number", "date", "reason", "category", "amount", "balance"
        ).iterator()
    )
    return spreadsheet_response(COLUMNS, rows, kind=kind, name=f"{ledger.holder} ledger")


def ledger_pdf(ledger: Ledger, query: QueryDict) -> HttpResponse:
    filters = PrintQuery.read_form(query)
    paper = filters.pop("paper", "a4")
    statement = Statement(ledger.account_id, **filters)
    lines, labels = statement[:MOST_PRINTED][::-1], ledger.currency.labels
    totals = [(labels[each.category], each.received, each.spent) for each in statement.totals]
    totals.append(("In all", sum(received for _, received, _ in totals), sum(spent for _, _, spent in totals)))
    data = {
        "title": f"{ledger.holder}: ledger",
        "scope": _scope(ledger, statement),
        "notice": _notice(len(statement)),
        "totals": [[label, money(received), money(spent)] for label, received, spent in totals],
        "lines": [
            [
                short_date(line.date) if line.date else "",
                line.reason,
                labels[line.category],
                money(line.amount),
                money(line.balance),
            ]
            for line in lines
        ],
    }
    return pdf_response("ledger.typ", data, paper=paper, name=f"{ledger.holder} ledger", files={})


def _scope(ledger: Ledger, statement: Statement) -> str:
    since, until = statement.since or ledger.opened, statement.until or ledger.today
    parts = (
        f"{long_date(since)} to {long_date(until)}",
        statement.category and ledger.currency.labels[statement.category],
        statement.search and f"lines with “{statement.search}”",
        f"in {ledger.currency.name}",
    )
    return " · ".join(str(part) for part in parts if part)


def _notice(count: int) -> str:
    if count > MOST_PRINTED:
        return (
            f"These are the latest {MOST_PRINTED:,} of {count:,} lines. "
            "Choose a shorter period for the others, or take them all as a spreadsheet."
        )
    return "" if count else "There are no such lines."
