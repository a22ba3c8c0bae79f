"""The calendar pays for salvage that was sold under no contract. Under one, it is a claim like any other."""

from collections import deque
from datetime import date, timedelta

from campaigns.hangar.models import Disposal
from campaigns.schedule.events import Event, Topic
from campaigns.schedule.passage import Passage, Schedule
from core.journal.change import Change
from core.ledger.models import Category


class SalvageSales(Schedule):
    def __init__(self, passage: Passage) -> None:
        super().__init__(passage)
        rows = Disposal.objects.filter(seller__campaign=passage.campaign, due__isnull=False)
        rows = rows.select_related("seller__leader", "machine").order_by("due", "machine__search_name", "pk")
        self._owed = deque((each.due, each.seller, each) for each in rows if each.due and each.seller)
        self._paid: list[Disposal] = []
        passage.books.open({unit.account_id for _, unit, _ in self._owed})

    def next_day(self) -> date | None:
        return max(self._owed[0][0], self.passage.today + timedelta(days=1)) if self._owed else None

    def reach(self, days: int) -> None:
        passage = self.passage
        while self._owed and self._owed[0][0] <= passage.today:
            _, unit, sale = self._owed.popleft()
            self._paid.append(sale)
            passage.post(unit.account_id, sale.proceeds, f"Salvage of {sale.machine}", Category.SALVAGE)
            text = f"{unit} is paid for the salvage of {sale.machine}"
            passage.tell(Event(passage.today, Topic.MONEY, text, unit.claim(), sale.proceeds))

    def save(self, change: Change) -> None:
        change.rely_on(*(each.seller for each in self._paid if each.seller))
        change.update_all((each, {"due": None}) for each in self._paid)
