"""Instalments leave the purse on their day. What it cannot cover stays due, and is tried again with the next."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from django.urls import reverse

from campaigns.calendar.schedules.people import living, private
from campaigns.schedule.events import Decision, Event, Topic
from campaigns.schedule.passage import Passage, Schedule
from characters.assets.models import Loan, Repayment
from characters.assets.rules.loans import LoanState, Statement, statement
from core.journal.change import Change
from core.ledger.models import Category
from core.months import months_after, months_between
from core.spelling import money


@dataclass(slots=True)
class Debt:
    loan: Loan
    payments: list[tuple[date, int]]

    def on(self, day: date) -> Statement:
        return statement(self.loan.terms, self.payments, day)

    def due_after(self, day: date) -> date:
        start = self.loan.date
        months = max(1, months_between(start, day))
        return due if (due := months_after(start, months)) > day else months_after(start, months + 1)


class Loans(Schedule):
    def __init__(self, passage: Passage) -> None:
        super().__init__(passage)
        loans = Loan.objects.filter(character__in=living(passage.campaign).order_by(), state=LoanState.RUNNING)
        self._debts = [
            Debt(loan, [(each.date, each.amount) for each in loan.repayments.all()])
            for loan in loans.select_related("character").prefetch_related("repayments").order_by("date", "at")
        ]
        self._repayments: list[Repayment] = []
        self._cleared: list[Loan] = []
        passage.books.open(debt.loan.character.purse_id for debt in self._debts)

    def next_day(self) -> date | None:
        return min((debt.due_after(self.passage.today) for debt in self._debts), default=None)

    def reach(self, days: int) -> None:
        today = self.passage.today
        yesterday = today - timedelta(1)
        for debt in [debt for debt in self._debts if debt.due_after(yesterday) == today]:
            was_behind, owing = bool(debt.on(yesterday).due), debt.on(today)
            amount = min(owing.due, max(0, self.passage.books.balance(debt.loan.character.purse_id)))
            if amount:
                self._pay(debt, amount, clears=amount == owing.owed)
            if amount < owing.due and not was_behind:
                self.passage.tell(self._shortfall(debt.loan, owing.due - amount))

    def _pay(self, debt: Debt, amount: int, *, clears: bool) -> None:
        passage, loan, character = self.passage, debt.loan, debt.loan.character
        passage.post(character.purse_id, -amount, f"Paid to {loan.lender}", Category.LOAN)
        debt.payments.append((passage.today, amount))
        self._repayments.append(Repayment(character=character, loan=loan, date=passage.today, amount=amount))
        text = f"{character} pays on {loan}"
        passage.tell(Event(passage.today, Topic.MONEY, text, private(character), -amount, recurring=True))
        if clears:
            self._debts.remove(debt)
            self._cleared.append(loan)
            passage.tell(Event(passage.today, Topic.MONEY, f"{character} clears {loan}", private(character)))

    def _shortfall(self, loan: Loan, amount: int) -> Event:
        text = f"{loan.character} is {money(amount)} C-bills behind on {loan}"
        settle = Decision("Settle", reverse("assets", args=[loan.character_id]))
        return Event(self.passage.today, Topic.MONEY, text, private(loan.character), decision=settle)

    def waiting(self) -> Iterator[Event]:
        for debt in self._debts:
            if due := debt.on(self.passage.today).due:
                yield self._shortfall(debt.loan, due)

    def save(self, change: Change) -> None:
        change.create_all(self._repayments)
        change.update_all((loan, {"state": LoanState.REPAID}) for loan in self._cleared)
