"""Payday: wages and overhead fall due on the first of the month, for the days served in the month before."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta

from django.db.models import Prefetch, Q
from django.urls import reverse

from campaigns.schedule.events import Decision, Event, Topic
from campaigns.schedule.passage import Passage, Schedule
from campaigns.units.models import Personnel, Unit
from campaigns.units.rules import pay
from campaigns.units.rules.pay import ROLES
from campaigns.units.selectors import PERSONNEL, UNITS, loss_date, wage_of
from characters.identity.models import Character
from core.journal.change import Change
from core.ledger.models import Category
from core.months import first_of_next_month
from core.spelling import money

# Those struck off the roster are still owed their last days.
ON_THE_BOOKS = PERSONNEL.filter(Q(archived=False) | Q(earned__gt=0))


@dataclass(slots=True)
class Earner:
    row: Personnel
    monthly: int
    earned: int


class Paydays(Schedule):
    def __init__(self, passage: Passage) -> None:
        super().__init__(passage)
        units = UNITS.filter(campaign=passage.campaign, archived=False)
        self._rosters = {
            unit: [Earner(row, 0 if row.archived else wage_of(row).monthly, row.earned) for row in unit.personnel.all()]
            for unit in units.prefetch_related(Prefetch("personnel", ON_THE_BOOKS))
        }
        self._earners = [earner for roster in self._rosters.values() for earner in roster]
        self._characters = [each.row.character for each in self._earners if each.row.character]
        self._pays = any(each.monthly or each.earned for each in self._earners)
        self._began = passage.today
        self._uncounted_days = 0
        passage.books.open(
            [*(unit.account_id for unit in self._rosters), *(each.purse_id for each in self._characters)]
        )

    def next_day(self) -> date | None:
        return first_of_next_month(self.passage.today) if self._pays else None

    def reach(self, days: int) -> None:
        self._uncounted_days += days
        if self._pays and self.passage.today.day == 1:
            self._count_days()
            for unit, roster in self._rosters.items():
                self._pay(unit, roster)

    def waiting(self) -> Iterator[Event]:
        return (self._overdrawn(unit) for unit in self._rosters if self._balance(unit) < 0)

    def save(self, change: Change) -> None:
        self._count_days()
        change.rely_on(*self._rosters, *self._characters)
        change.update_all((each.row, {"earned": each.earned}) for each in self._earners)
        listed = (each.row for each in self._earners if each.row.character and not each.row.archived)
        change.update_all((row, {"lost_on": loss_date(row, self._began)}) for row in listed)

    def _count_days(self) -> None:
        for each in self._earners:
            each.earned += each.monthly * self._uncounted_days
        self._uncounted_days = 0

    def _pay(self, unit: Unit, roster: list[Earner]) -> None:
        passage, before = self.passage, self._balance(unit)
        month = passage.today - timedelta(days=1)
        lines = self._wages(unit, [each for each in roster if each.earned], month)
        for payee, amount in lines:
            passage.post(unit.account_id, -amount, f"Wages for {month:%B %Y}: {payee}", Category.WAGES)
        overhead = pay.overhead_on(sum(amount for _, amount in lines))
        after = passage.post(unit.account_id, -overhead, f"Overhead for {month:%B %Y}", Category.OVERHEAD)
        for each in roster:
            each.earned = 0
        if after != before:
            text = f"Payday for {unit}: wages and overhead"
            passage.tell(Event(passage.today, Topic.MONEY, text, unit.claim(), after - before, recurring=True))
        if after < 0 <= before:
            passage.tell(self._overdrawn(unit))

    def _wages(self, unit: Unit, owed: list[Earner], month: date) -> list[tuple[str, int]]:
        """Fill the purses, and give the treasury's lines: one for each player character, then one for each role."""
        personal: Counter[Character] = Counter()
        pooled: Counter[str] = Counter()  # by role, and rounded once for all who have no purse
        in_purses: Counter[str] = Counter()
        heads: Counter[str] = Counter()
        for each in owed:
            row, character = each.row, each.row.character
            if character and not character.is_npc:
                personal[character] += each.earned
                continue
            heads[row.role] += row.count
            if character:
                in_purses[row.role] += self._into_purse(unit, character, each.earned, month)
            else:
                pooled[row.role] += each.earned
        lines = sorted((each.name, self._into_purse(unit, each, earned, month)) for each, earned in personal.items())
        return lines + [
            (f"{heads[role.key]:,} × {role.name}", in_purses[role.key] + pay.due(pooled[role.key], month))
            for role in ROLES
            if role.key in heads
        ]

    def _into_purse(self, unit: Unit, character: Character, earned: int, month: date) -> int:
        passage, amount = self.passage, pay.due(earned, month)
        passage.post(character.purse_id, amount, f"Wages for {month:%B %Y} from {unit}", Category.WAGES)
        if amount and not character.is_npc:
            private = replace(character.claim(), public=False)
            passage.tell(Event(passage.today, Topic.MONEY, f"{character} is paid", private, amount, recurring=True))
        return amount

    def _balance(self, unit: Unit) -> int:
        return self.passage.books.balance(unit.account_id)

    def _overdrawn(self, unit: Unit) -> Event:
        text = f"The treasury of {unit} is overdrawn by {money(-self._balance(unit))} C-bills"
        decision = Decision("Find money", reverse("treasury", args=[unit.pk]))
        return Event(self.passage.today, Topic.MONEY, text, unit.claim(), decision=decision)
