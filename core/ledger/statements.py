"""Reading a ledger. Lines are numbered, dated and carry running figures, so little here grows with their count."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery, Sum

from core.ledger.models import Account, Category, Line
from core.ledger.services import lines
from core.records import name_search

INCOME = Q(amount__gt=0, reverses=None) | Q(amount__lt=0, reverses__isnull=False)


@dataclass(frozen=True, slots=True)
class Total:
    category: Category
    received: int
    spent: int


@dataclass(frozen=True)
class Statement:
    """The lines of an account that pass some filters, newest first. A paginator takes it in place of a query."""

    account_id: UUID
    search: str = ""
    category: Category | None = None
    since: date | None = None
    until: date | None = None
    oldest_first: bool = False

    @classmethod
    def of_each(cls, account_ids: Sequence[UUID]) -> list["Statement"]:
        """The whole of several accounts, whose last lines are read together."""
        latest = Subquery(lines(OuterRef("pk")).values("pk")[:1])
        ids = Account.objects.filter(pk__in=account_ids).values(line=latest)
        last = {line.account_id: line for line in Line.objects.filter(pk__in=ids)}
        statements = [cls(each) for each in account_ids]
        for each in statements:
            vars(each)["_last"] = last.get(each.account_id)
        return statements

    @property
    def rows(self) -> QuerySet[Line]:
        rows = self._in_period.filter(name_search(self.search, "search_reason"))
        rows = rows.filter(category=self.category) if self.category else rows
        return rows.reverse() if self.oldest_first else rows

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, part: slice) -> list[Line]:
        """Each line also says whether it `is_reversed`."""
        reversal = Line.objects.filter(account=self.account_id, reverses=OuterRef("number"))
        rows = self.rows.annotate(is_reversed=Exists(reversal))
        if self._numbers is None:
            return list(rows[part])
        numbers = self._numbers[:: 1 if self.oldest_first else -1][part]
        return list(rows.filter(number__in=numbers))

    @cached_property
    def totals(self) -> list[Total]:
        """By category, for the period, whatever the other filters are."""
        if self._ends:
            before, after = (line.totals or {} for line in self._ends)
            sides = {key: [n - m for n, m in zip(after[key], before.get(key, (0, 0)), strict=True)] for key in after}
        else:
            by_category = self._in_period.order_by().values_list("category")
            summed = by_category.annotate(received=Sum("amount", filter=INCOME, default=0), net=Sum("amount"))
            sides = {key: [received, received - net] for key, received, net in summed}
        return [Total(each, *sides[each]) for each in Category if any(sides.get(each, ()))]

    @cached_property
    def _length(self) -> int:
        return self.rows.count() if self._numbers is None else len(self._numbers)

    @property
    def _in_period(self) -> QuerySet[Line]:
        rows = lines(self.account_id)
        if not (self.since or self.until):
            return rows
        if self._ends:
            return rows.filter(number__gt=self._ends[0].number, number__lte=self._ends[1].number)
        return rows.filter(date__range=(self.since or date.min, self.until or date.max))

    @cached_property
    def _numbers(self) -> range | None:
        """Those of its lines, if they are an unbroken run."""
        if self.search or self.category or not self._ends:
            return None
        return range(self._ends[0].number + 1, self._ends[1].number + 1)

    @cached_property
    def _last(self) -> Line | None:
        return lines(self.account_id).first()

    @cached_property
    def _ends(self) -> tuple[Line, Line] | None:
        """The last line before the period and the last in it, if the ledger is in the order of its dates."""
        nothing = Line(number=0, totals={})
        last = self._last or nothing
        if last.totals is None:
            return None
        before = _up_to(self.account_id, self.since - timedelta(days=1)).first() if self.since else None
        return before or nothing, (_up_to(self.account_id, self.until).first() or nothing) if self.until else last


def balances_on(days: Sequence[tuple[UUID, date]]) -> list[int]:
    """Of each account at the close of its day, in one query."""
    closing: list[Any] = [Subquery(_up_to(*each).values("balance")[:1]) for each in days]
    return [each or 0 for each in Account.objects.values_list(*closing).get(pk=days[0][0])] if days else []


def _up_to(account_id: UUID, day: date) -> QuerySet[Line]:
    return Line.objects.filter(account=account_id, date__lte=day).order_by("-date", "-number")
