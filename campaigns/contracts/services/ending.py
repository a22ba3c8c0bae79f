"""Ending a contract. The preview and the real thing share one reckoning."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any
from uuid import UUID

from campaigns.contracts.models import Contract
from campaigns.contracts.rules.book import MISSIONS
from campaigns.contracts.rules.claims import Standing
from campaigns.contracts.rules.ending import Verdict, months_served, reputation, usual_settlement, whole_xp
from campaigns.contracts.rules.pay import refunds
from campaigns.contracts.rules.status import OUTCOMES, Status
from campaigns.contracts.selectors import FULL_CONTRACTS, others
from campaigns.contracts.services.common import editing_contract, paying, require, tell
from campaigns.contracts.services.offers import draft
from campaigns.units.rules.reputation import level_of
from campaigns.units.selectors import FULL_UNITS, Outfit, losses_between
from campaigns.units.services.units import add_reputation
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import note
from core.dice.modifiers import Explained
from core.errors import Invalid
from core.journal.change import Change
from core.journal.reports import Report
from core.ledger.models import Category
from core.outcome import Done
from core.spelling import money, signed
from core.users.models import User


@dataclass(frozen=True, slots=True)
class Reckoning:
    verdict: Verdict
    pay: int
    refunds: dict[str, int]  # for this month's days under contract
    reputation: Explained  # in hundredths of an XP
    xp_before: int

    @property
    def xp(self) -> int:
        return whole_xp(self.reputation.value)

    @property
    def level_before(self) -> int:
        return level_of(self.xp_before)

    @property
    def level(self) -> int:
        return level_of(self.xp_before + self.xp)

    @property
    def refunded(self) -> int:
        return sum(self.refunds.values())


def suggested(contract: Contract) -> Verdict:
    """What the records say: the months served, the roster's losses, and any claim that was withheld."""
    today = contract.unit.campaign.date
    starts, ends = _term(contract)
    withheld = contract.claims.filter(status=Standing.WITHHELD).exists()
    lost = _losses(contract)
    later = others(contract, Status.ACTIVE).filter(starts__gt=starts)
    return Verdict(
        outcome=Status.EMPLOYER_BREACH if withheld else Status.SUCCESS,
        months=months_served(starts, min(today, ends)),
        lost=lost,
        personnel=max(contract.signed_heads, lost),
        signs_again=any(contract.shares_employer(other) for other in later),
    )


def reckon(contract: Contract, pay: int | None = None, **judged: Any) -> Reckoning:
    require(contract, Status.ACTIVE)
    verdict, fee, campaign = replace(suggested(contract), **judged), contract.fee, contract.unit.campaign
    if verdict.outcome is Status.PARTIAL and verdict.met > verdict.objectives:
        raise Invalid(f"There are only {verdict.objectives} objectives.", field="met")
    if verdict.lost > verdict.personnel:
        raise Invalid(f"That is more than the {verdict.personnel:,} who served.", field="lost")
    if pay is None:
        pay = usual_settlement(verdict, fee.total, contract.paid, escrow=contract.escrow)
    elif not -contract.paid <= pay <= contract.unpaid:
        bounds = f"{money(-contract.paid)}, which gives back all that was paid, to the unpaid {money(contract.unpaid)}"
        raise Invalid(f"It must be from {bounds}.", field="pay")
    broken = verdict.outcome in (Status.BREACH, Status.EMPLOYER_BREACH)
    owed = {} if broken else refunds(contract.overhead_earned, contract.support_earned, campaign.date)
    earned = reputation(verdict, fee.multiplier, campaign.house)
    return Reckoning(verdict, pay, owed, earned, Outfit(contract.unit).reputation_xp)


def preview(*, actor: User, contract_id: UUID, **judged: Any) -> Done[Reckoning]:
    """As GM, see what ending a contract would pay and earn. Nothing is changed."""
    return Done(reckon(Viewer(actor).fetch(FULL_CONTRACTS, contract_id, Right.RUN), **judged))


def end(*, actor: User, contract_id: UUID, **judged: Any) -> Done[Contract]:
    """As GM, end a contract: pay what is left, and award its reputation. What is left out comes from the records."""
    with editing_contract(actor, contract_id) as (change, contract):
        result, unit = reckon(contract, **judged), contract.unit
        outcome, today = result.verdict.outcome, change.today
        with paying(change) as payments:
            payments.pay(contract, result.pay, "Final pay" if result.pay > 0 else "Paid back", Category.CONTRACT, today)
            for reason, amount in result.refunds.items():
                payments.pay(contract, amount, reason, Category.REFUND, today)
        change.update(
            contract,
            status=outcome.value,
            ended=today,
            last_day_losses=losses_between(unit, today, today) if _last_day(contract) == today else 0,
            paid=contract.paid + result.pay,
            overhead_earned=0,
            support_earned=0,
            reputation_terms=[[term.label, term.value] for term in result.reputation.terms],
            signed_again=result.verdict.signs_again,
        )
        add_reputation(change, unit, result.xp, f"{outcome.label}: {contract}")
        if contract.claims.filter(status=Standing.WAITING).exists():
            change.warn(note("Claims", "Those that wait for your decision stay open."))
        if contract.follow_on and result.verdict.achieved:
            _offer_assault(change, contract)
        lines = (f"Final pay: {money(result.pay)}", f"Reputation: {signed(result.xp)} XP")
        tell(change, contract, Report(f"{contract} ends in {outcome.label.lower()}", lines=lines))
    return change.done(contract)


def _term(contract: Contract) -> tuple[date, date]:
    today = contract.unit.campaign.date
    return contract.starts or today, contract.ends or today


def _losses(contract: Contract) -> int:
    """On a day that two contracts share, the losses are the first one's until it is ended."""
    starts, _ = _term(contract)
    taken = max((other.last_day_losses for other in others(contract, *OUTCOMES).filter(ended=starts)), default=0)
    return max(0, losses_between(contract.unit, starts, _last_day(contract)) - taken)


def _last_day(contract: Contract) -> date:
    """Today, unless it was left open past its term and the next contract has been running since."""
    today, (_, ends) = contract.unit.campaign.date, _term(contract)
    following = others(contract, Status.ACTIVE, *OUTCOMES).filter(starts__gte=ends, starts__lt=today)
    return min((other.starts - timedelta(days=1) for other in following if other.starts), default=today)


def _offer_assault(change: Change, contract: Contract) -> None:
    offer = draft(
        change,
        FULL_UNITS.get(pk=contract.unit_id),  # afresh, for the reputation just earned
        mission=MISSIONS["planetary-assault"],
        employer=contract.job.employer,
        roller=change.roller({"employer_terms": contract.employer_roll or 1}),
        employer_name=contract.employer_name,
        against_clans=contract.against_clans,
    )
    change.warn(note("Follow-on", f"{offer} is now on offer."))
