from collections import Counter
from datetime import date, timedelta
from fractions import Fraction
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from campaigns.treasury import panels
from campaigns.treasury.selectors import Finances, ledger_of
from campaigns.units.selectors import UNITS, read_outfit
from core.access.claims import Right
from core.files.spreadsheet_writer import Kind
from core.ledger import downloads
from core.ledger.corrections import reversible
from core.ledger.models import Category, Line
from core.ledger.pages import ledger_page
from core.ledger.statements import Total
from core.spelling import short_date
from core.web.pages import PageRequest, viewer_of


def treasury(request: PageRequest, unit_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    outfit = read_outfit(viewer, unit_id)
    unit, right = outfit.unit, viewer.right(outfit.unit)
    shown = ledger_page(request, ledger_of(unit))
    finances = Finances(outfit, shown.statement.since, shown.statement.until)
    context = {
        "campaign": unit.campaign,
        "unit": unit,
        "outfit": outfit,
        "finances": finances,
        "sides": _sides(finances.period.totals),
        "may_spend": right >= Right.PLAY,
        "shown": shown,
        "correctable": {line.number for line in reversible(shown.page) if _may_reverse(line, right)},
        "filters": shown.filters,
        "periods": _periods(unit.campaign.date),
        "categories": Category.choices,
        **panels.panel(viewer, outfit, request.GET),
    }
    return render(request, "campaigns/treasury/treasury.html", context)


def ledger_spreadsheet(request: PageRequest, unit_id: UUID, kind: Kind) -> HttpResponse:
    return downloads.ledger_spreadsheet(ledger_of(viewer_of(request).fetch(UNITS, unit_id)), request.GET, kind)


def ledger_pdf(request: PageRequest, unit_id: UUID) -> HttpResponse:
    return downloads.ledger_pdf(ledger_of(viewer_of(request).fetch(UNITS, unit_id)), request.GET)


def _may_reverse(line: Line, right: Right) -> bool:
    return right >= (Right.PLAY if line.amount > 0 else Right.RUN)


def _sides(totals: list[Total]) -> dict[str, dict[str, Any]]:
    """Income and spending by category, the largest first, each with the length of its bar."""
    sides = {
        "Income": Counter({total.category: total.received for total in totals if total.received}),
        "Spending": Counter({total.category: total.spent for total in totals if total.spent}),
    }
    largest = max([1, *(amount for side in sides.values() for amount in side.values())])
    return {
        title: {
            "sum": side.total(),
            "parts": [(category, amount, Fraction(max(0, amount), largest)) for category, amount in side.most_common()],
        }
        for title, side in sides.items()
    }


def _periods(today: date) -> list[tuple[str, str, str]]:
    """Each one's name, and its ends as they would be typed."""
    month, year = today.replace(day=1), today.replace(month=1, day=1)
    last_month, last_year = month - timedelta(days=1), year - timedelta(days=1)
    return [
        ("All time", "", ""),
        ("This month", short_date(month), ""),
        ("Last month", short_date(last_month.replace(day=1)), short_date(last_month)),
        ("This year", short_date(year), ""),
        ("Last year", short_date(last_year.replace(month=1, day=1)), short_date(last_year)),
    ]
