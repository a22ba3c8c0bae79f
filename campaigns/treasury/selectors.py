from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaigns.contracts.models import Contract
from campaigns.contracts.payments import to_come
from campaigns.contracts.rules.pay import share
from campaigns.contracts.rules.status import Status as ContractStatus
from campaigns.contracts.selectors import Deal
from campaigns.hangar.selectors import upkeep_by_unit, upkeep_of
from campaigns.treasury.rules.periods import sample_days
from campaigns.treasury.rules.runway import SHORT_MONTHS, Receipt, months_of_cash
from campaigns.units.models import Personnel, Unit
from campaigns.units.rules.pay import Status
from campaigns.units.selectors import UNITS, Outfit, seen_units
from characters.identity.models import Character
from core.access.check import Viewer
from core.charts import Chart, Mark, Series
from core.dice.modifiers import Modifier
from core.ledger.ledgers import CBILLS, Ledger
from core.ledger.statements import Statement, balances_on
from core.months import months_after, months_between
from core.spelling import short_date

RUNNING = Q(status=ContractStatus.ACTIVE, archived=False, hidden=False)


class DayBalance(NamedTuple):
    date: date
    balance: int


@dataclass(frozen=True)
class Finances:
    """A unit's money: how long it will last, and where it went between two days."""

    outfit: Outfit
    since: date | None = None
    until: date | None = None

    @classmethod
    def of_each(cls, outfits: Sequence[Outfit]) -> list["Finances"]:
        """In as many queries as one takes."""
        found, units = [cls(outfit) for outfit in outfits], [outfit.unit for outfit in outfits]
        upkeep, running = upkeep_by_unit(units), list(Contract.objects.filter(RUNNING, unit__in=units))
        balances = iter(balances_on([day for each in found for day in each._past]))
        for each, period in zip(found, Statement.of_each([unit.account_id for unit in units]), strict=True):
            vars(each).update(
                upkeep=upkeep[each.unit.pk],
                period=period,
                _running=[contract for contract in running if contract.unit_id == each.unit.pk],
                _past_balances=[next(balances) for _ in each._past],
            )
        return found

    @property
    def unit(self) -> Unit:
        return self.outfit.unit

    @property
    def today(self) -> date:
        return self.unit.campaign.date

    @cached_property
    def upkeep(self) -> int:
        return upkeep_of(self.unit)

    @property
    def costs(self) -> int:
        return self.outfit.payroll.costs + self.upkeep

    @property
    def months(self) -> int | None:
        return months_of_cash(self.outfit.balance, self.costs, self.today)

    @cached_property
    def months_with_contracts(self) -> int | None:
        return months_of_cash(self.outfit.balance, self.costs, self.today, self._receipts)

    @property
    def is_short(self) -> bool:
        return self.months_with_contracts is not None and self.months_with_contracts < SHORT_MONTHS

    @cached_property
    def to_come(self) -> list[Modifier]:
        sums: Counter[str] = Counter()
        for receipt in self._receipts:
            sums[receipt.label] += receipt.amount
        return [Modifier(label, amount) for label, amount in sums.items() if amount]

    @property
    def expected(self) -> int:
        return sum(receipt.amount for receipt in self._receipts)

    @cached_property
    def period(self) -> Statement:
        return Statement(self.unit.account_id, since=self.since, until=self.until)

    @property
    def received(self) -> int:
        return sum(total.received for total in self.period.totals)

    @property
    def spent(self) -> int:
        return sum(total.spent for total in self.period.totals)

    @property
    def net(self) -> int:
        return self.received - self.spent

    @cached_property
    def history(self) -> list[DayBalance]:
        """The balance at the close of some evenly spaced days."""
        return list(map(DayBalance, self._days, [*self._past_balances, self.outfit.balance]))

    @property
    def chart(self) -> Chart:
        labels, balances = [short_date(day) for day, _ in self.history], [balance for _, balance in self.history]
        return Chart("Treasury", labels, [Series("Balance", balances, Mark.AREA)], money=True)

    @cached_property
    def _days(self) -> list[date]:
        return sample_days(max(self.since or date.min, self.unit.founded), min(self.until or date.max, self.today))

    @property
    def _past(self) -> list[tuple[UUID, date]]:
        """Today's balance needs no looking up, and so is right even where the calendar was set back."""
        return [(self.unit.account_id, day) for day in self._days if day != self.today]

    @cached_property
    def _past_balances(self) -> list[int]:
        return balances_on(self._past)

    @cached_property
    def _running(self) -> list[Contract]:
        return list(self.unit.contracts.filter(RUNNING))

    @cached_property
    def _receipts(self) -> list[Receipt]:
        deals = (Deal(contract, self.outfit.payroll) for contract in self._running)
        return [each for deal in deals for each in _expected(deal, self.upkeep, self.today)]


def _expected(deal: Deal, upkeep: int, today: date) -> Iterator[Receipt]:
    """With today's roster and machines. Milestones have no dates, so their pay is counted at the end."""
    contract, payroll = deal.contract, deal.payroll
    starts, ends = contract.starts or today, contract.ends or today
    yield from (Receipt(each.date or ends, "Contract pay to come", each.amount) for each in to_come(contract))
    refund = share(payroll.overhead, deal.rights.overhead) + share(payroll.technical + upkeep, deal.rights.straight)
    first = max(today, starts).replace(day=1)
    for month in range(1, months_between(first, ends) + 1):
        yield Receipt(months_after(first, month), "Refunds to come, about", refund)


def ledger_of(unit: Unit) -> Ledger:
    return Ledger(unit.name, unit.account_id, CBILLS, unit.founded, unit.campaign.date)


def units_open_to(viewer: Viewer, character: Character) -> QuerySet[Unit]:
    """Those that the character's purse can pay into: the ones that the viewer sees, and the ones that it serves in."""
    serving = Personnel.objects.filter(unit=OuterRef("pk"), character=character, archived=False)
    serves = Q(Exists(serving.exclude(status=Status.LEFT)))
    return UNITS.filter(seen_units(viewer) | serves, campaign=character.campaign_id, archived=False)
