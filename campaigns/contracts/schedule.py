"""Contracts as time passes: offers lapse, instalments, refunds and claims are paid, and terms run out."""

from collections import deque
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from functools import cached_property
from uuid import UUID

from django.db.models import Q
from django.urls import reverse

from campaigns.contracts.models import Contract, ContractClaim
from campaigns.contracts.payments import Payments, to_come
from campaigns.contracts.rules.claims import Standing
from campaigns.contracts.rules.pay import earnings, refunds
from campaigns.contracts.rules.status import Status
from campaigns.contracts.selectors import CLAIMS
from campaigns.schedule.events import Decision, Event, Topic
from campaigns.schedule.passage import Passage, Schedule
from campaigns.units.rules.pay import Payroll
from campaigns.units.selectors import FULL_UNITS, Outfit
from core.access.claims import Claim
from core.journal.change import Change
from core.ledger.models import Category
from core.months import first_of_next_month

DAY = timedelta(days=1)


class Running:
    """An active contract, with the figures that time moves."""

    def __init__(self, contract: Contract, starts: date, ends: date) -> None:
        self.contract, self.starts, self.ends = contract, starts, ends
        self.rights = contract.terms.rights
        self.instalments = deque((each.date, each) for each in to_come(contract) if each.date)
        self.paid, self.instalments_paid = contract.paid, contract.instalments_paid
        self.overhead_earned, self.support_earned = contract.overhead_earned, contract.support_earned

    def stops(self, today: date) -> Iterator[date]:
        yield from (day for day in (self.starts, self.ends) if day > today)
        if self.instalments:
            yield self.instalments[0][0]
        if self.starts <= today < self.ends or self.overhead_earned or self.support_earned:
            yield first_of_next_month(today)

    def days_served(self, since: date, today: date) -> int:
        return max(0, (min(today, self.ends) - max(since, self.starts)).days)

    def changes(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in ("paid", "instalments_paid", "overhead_earned", "support_earned")}


class Contracts(Schedule):
    def __init__(self, passage: Passage) -> None:
        super().__init__(passage)
        rows = Contract.objects.filter(unit__campaign=passage.campaign, unit__archived=False, archived=False)
        live = rows.filter(Q(status=Status.ACTIVE) | Q(status=Status.OFFERED, expires__isnull=False))
        found = list(live.select_related("unit__leader").order_by("unit__search_name", "unit", "number"))
        claims = CLAIMS.filter(contract__in=rows, status__in=(Standing.WAITING, Standing.DUE))
        open_claims = list(claims.order_by("due", "contract__number", "number"))
        self._running = [Running(each, each.starts, each.ends) for each in found if each.starts and each.ends]
        offers = [(each.expires, each) for each in found if each.is_offer and each.expires]
        self._offers = deque(sorted(offers, key=lambda offer: offer[0]))
        self._owed = deque(each for each in open_claims if each.status == Standing.DUE)
        self._unjudged = [each for each in open_claims if each.status == Standing.WAITING]
        self._lapsed: list[Contract] = []
        self._paid: list[ContractClaim] = []
        self._payments = Payments(passage.books)
        passage.books.open({each.unit.account_id for each in (*found, *(claim.contract for claim in self._owed))})

    @cached_property
    def _payrolls(self) -> dict[UUID, Payroll]:
        units = FULL_UNITS.filter(pk__in={each.contract.unit_id for each in self._running})
        return {unit.pk: Outfit(unit).payroll for unit in units}

    def next_day(self) -> date | None:
        today = self.passage.today
        days = [day for each in self._running for day in each.stops(today)]
        days += [self._offers[0][0]] if self._offers else []
        days += [self._owed[0].due] if self._owed else []
        # An edit can leave something overdue, which is then made up on the next day.
        return max(min(days), today + DAY) if days else None

    def reach(self, days: int) -> None:
        today = self.passage.today
        while self._offers and self._offers[0][0] <= today:
            self._lapsed.append(offer := self._offers.popleft()[1])
            self._tell(offer, f"The offer of {offer} lapses")
        for running in self._running:
            self._serve(running, running.days_served(today - days * DAY, today))
        while self._owed and self._owed[0].due <= today:
            self._paid.append(claim := self._owed.popleft())
            self._payments.pay_claim(claim, today)
            self._tell(claim.contract, f"{claim.contract.client} pays the claim for {claim}", claim.quote.cash)

    def _serve(self, running: Running, days: int) -> None:
        contract, today = running.contract, self.passage.today
        if days:
            overhead, support = earnings(running.rights, self._payrolls[contract.unit_id], days)
            running.overhead_earned += overhead
            running.support_earned += support
        if today == running.starts:
            self._tell(contract, f"{contract} begins")
        while running.instalments and running.instalments[0][0] <= today:
            _, instalment = running.instalments.popleft()
            running.paid, running.instalments_paid = running.paid + instalment.amount, instalment.number
            self._payments.pay(contract, instalment.amount, instalment.reason, Category.CONTRACT, today)
            self._tell_paid(contract, "Pay", instalment.amount)
        if today.day == 1:
            for reason, amount in refunds(running.overhead_earned, running.support_earned, today - DAY).items():
                self._payments.pay(contract, amount, reason, Category.REFUND, today)
                self._tell_paid(contract, reason, amount)
            running.overhead_earned = running.support_earned = 0
        if today == running.ends:
            self.passage.tell(_run_out(running))

    def _tell(self, contract: Contract, text: str, amount: int = 0) -> None:
        self.passage.tell(Event(self.passage.today, Topic.CONTRACT, text, contract.claim(), amount))

    def _tell_paid(self, contract: Contract, reason: str, amount: int) -> None:
        if amount:
            text = f"{reason}: {contract}"
            self.passage.tell(Event(self.passage.today, Topic.CONTRACT, text, contract.claim(), amount, recurring=True))

    def waiting(self) -> Iterable[Event]:
        yield from (_run_out(each) for each in self._running if each.ends <= self.passage.today)
        for claim in self._unjudged:
            decision = Decision("Decide", reverse("contract", args=[claim.contract_id]) + "#claims")
            text, gms = f"{claim.contract.unit} claims for {claim}", Claim(self.passage.campaign.pk)
            yield Event(claim.date, Topic.CONTRACT, text, gms, decision=decision)

    def save(self, change: Change) -> None:
        change.update_all((each.contract, each.changes()) for each in self._running)
        change.update_all((each, {"status": Status.EXPIRED.value}) for each in self._lapsed)
        change.update_all((each, {"status": Standing.PAID.value}) for each in self._paid)
        change.rely_on(*(each.contract for each in self._running))
        self._payments.save(change)


def _run_out(running: Running) -> Event:
    contract = running.contract
    decision = Decision("Review", reverse("contract", args=[contract.pk]))
    text = f"{contract} has run its term, and is to be ended or extended"
    return Event(running.ends, Topic.CONTRACT, text, contract.claim(), decision=decision)
