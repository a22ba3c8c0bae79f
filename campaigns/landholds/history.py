"""A landhold's settled years, as a table and as charts."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.landholds import selectors
from campaigns.landholds.models import LandholdYear
from core.access.check import Viewer
from core.charts import Chart, Mark, Series
from core.dice.checks import Result


@dataclass(frozen=True, slots=True)
class PastYear:
    year: LandholdYear
    result: Result | None
    paid_to: str


def past_years(viewer: Viewer, years: Sequence[LandholdYear]) -> list[PastYear]:
    return [
        PastYear(year, selectors.result_for(viewer, year), selectors.name_for(viewer, year.paid_to))
        for year in years
        if year.paid_to
    ]


def charts(years: Sequence[LandholdYear]) -> list[Chart]:
    labels = [str(year.ends.year) for year in years]
    paid = Series("Paid", [year.payout or 0 for year in years], Mark.BARS)
    income = Series("Standing income", [year.income for year in years])
    budget = Series("Budget", [year.figures.budget for year in years], Mark.AREA)
    tax = Series("Residents' tax", [year.tax_rate for year in years])
    share = Series("Holder's share", [year.share for year in years])
    return [
        Chart("Payout and income", labels, [paid, income], money=True),
        Chart("Budget", labels, [budget], money=True),
        Chart("Tax and share", labels, [tax, share], suffix="%"),
    ]
