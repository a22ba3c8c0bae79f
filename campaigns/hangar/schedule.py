"""The hangar's part in the calendar: work is finished, and upkeep falls due on the first of the month."""

from collections import defaultdict, deque
from collections.abc import Sequence
from datetime import date, timedelta
from functools import cached_property

from django.db.models import Q

from campaigns.contracts.models import Contract
from campaigns.contracts.payments import Payments
from campaigns.contracts.rules.status import OUTCOMES, Status
from campaigns.hangar.models import WorkOrder
from campaigns.hangar.rules import prices
from campaigns.hangar.selectors import KNOWN_CONTRACTS, STALLS
from campaigns.hangar.services.repairs import complete
from campaigns.hangar.stall import Stall, account_of
from campaigns.schedule.events import Event, Topic
from campaigns.schedule.passage import Passage, Schedule
from campaigns.units.models import Unit
from characters.identity.models import Character
from combat.machines.rules.work import mended
from core.access.claims import Claim
from core.journal.change import Change
from core.ledger.models import Category
from core.months import first_of_next_month

DAY = timedelta(days=1)
FOLLOWED = Q(in_shop_until__isnull=False) | (Q(owner__isnull=False) | Q(berth__unit__isnull=False)) & Q(archived=False)
# A contract that ended within the month still supports its days, unless it was broken.
HONOURED = {Status.ACTIVE, *OUTCOMES} - {Status.BREACH, Status.EMPLOYER_BREACH}


class Hangars(Schedule):
    def __init__(self, passage: Passage) -> None:
        super().__init__(passage)
        stalls = [Stall(machine) for machine in STALLS.filter(FOLLOWED, campaign=passage.campaign)]
        self._conditions = {stall: stall.condition for stall in stalls}
        self._upkeep = {stall: stall.upkeep.value for stall in stalls}
        orders = [(order, stall) for stall in stalls for order in stall.orders]
        self._orders = deque(sorted(orders, key=lambda each: each[0].ends))
        self._done: dict[Stall, Sequence[WorkOrder]] = {}
        self._charged: set[Stall] = set()
        self._supporters: set[Contract] = set()
        self._payments = Payments(passage.books)

    def next_day(self) -> date | None:
        today = self.passage.today
        days = [first_of_next_month(today)] if any(self._upkeep.values()) else []
        days += [max(self._orders[0][0].ends, today + DAY)] if self._orders else []
        return min(days, default=None)

    def reach(self, days: int) -> None:
        while self._orders and self._orders[0][0].ends <= self.passage.today:
            self._finish(*self._orders.popleft())
        if self.passage.today.day == 1:
            self._charge_upkeep()

    def save(self, change: Change) -> None:
        change.rely_on(*(stall.machine for stall in self._charged))
        complete(change, self._done)
        change.rely_on(*self._supporters)
        self._payments.save(change)

    def _finish(self, order: WorkOrder, stall: Stall) -> None:
        self._done[stall] = [*self._done.get(stall, ()), order]
        if condition := self._conditions[stall]:
            self._conditions[stall] = condition = mended(condition, order.mendings)
            self._upkeep[stall] = stall.upkeep_in(condition).value
        if not stall.machine.archived:
            self.passage.tell(Event(self.passage.today, Topic.GEAR, f"{order} done: {stall.machine}", stall.books))

    def _charge_upkeep(self) -> None:
        fleets: dict[Unit | Character, list[Stall]] = defaultdict(list)
        for stall, amount in self._upkeep.items():
            if amount and stall.keeper:
                fleets[stall.keeper].append(stall)
                self._charged.add(stall)
        self.passage.books.open(map(account_of, fleets))
        month = self.passage.today - DAY
        for keeper, fleet in fleets.items():
            amount = sum(self._upkeep[stall] for stall in fleet)
            self.passage.post(account_of(keeper), -amount, f"Upkeep of machines for {month:%B %Y}", Category.TECHNICAL)
            readers = keeper.claim() if isinstance(keeper, Unit) else fleet[0].books
            self._tell(f"Upkeep of machines: {keeper}", readers, -amount)
            if isinstance(keeper, Unit):
                self._refund(keeper, amount, month, readers)

    def _refund(self, unit: Unit, upkeep: int, month: date, readers: Claim) -> None:
        """Contracts that overlap refund no more than was paid."""
        left = upkeep
        for contract in self._contracts:
            if contract.unit_id == unit.pk and contract.starts and contract.ends:
                ends = min(contract.ends, contract.ended or contract.ends)
                refund = min(left, prices.support(upkeep, contract.terms.rights.straight, month, contract.starts, ends))
                if refund:
                    left -= refund
                    self._supporters.add(contract)
                    self._payments.pay(contract, refund, "Support for upkeep", Category.REFUND, self.passage.today)
                    self._tell(f"Support for upkeep: {contract}", readers, refund)

    @cached_property
    def _contracts(self) -> list[Contract]:
        return list(
            KNOWN_CONTRACTS.filter(unit__campaign=self.passage.campaign, status__in=HONOURED).order_by("number")
        )

    def _tell(self, text: str, readers: Claim, amount: int) -> None:
        self.passage.tell(Event(self.passage.today, Topic.MONEY, text, readers, amount, recurring=True))
