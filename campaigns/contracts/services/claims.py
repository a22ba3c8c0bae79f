"""Claims for support, transport and salvage."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from campaigns.contracts.models import Contract, ContractClaim
from campaigns.contracts.rules.claims import Cause, Quote, Standing, quote
from campaigns.contracts.rules.status import OUTCOMES, Status
from campaigns.contracts.selectors import CLAIMS, CONTRACTS
from campaigns.contracts.services.common import editing_contract, paying, require, tell
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import note
from core.errors import Conflict, Invalid
from core.journal.change import Change, editing
from core.ledger import services as ledger
from core.ledger.models import Category
from core.outcome import Done
from core.records import named
from core.spelling import long_date, money
from core.users.models import User

COSTS = {
    Cause.TECHNICAL: Category.TECHNICAL,
    Cause.BATTLE_LOSS: Category.BATTLE_LOSS,
    Cause.OWN_SHIPS: Category.TRANSPORT,
    Cause.CHARTER: Category.TRANSPORT,
}


def lodge(
    change: Change,
    contract: Contract,
    *,
    kind: Cause,
    cost: int,
    name: str = "",
    date: datetime.date | None = None,
    post_cost: bool = False,
    sell: bool = False,
    due: datetime.date | None = None,
) -> ContractClaim:
    """File a claim within another service's change. A GM's is approved at once, and a player's waits."""
    require(contract, Status.ACTIVE, *OUTCOMES)
    today = change.today
    date, name = date or today, name or kind.label
    if date > today:
        raise Invalid(f"That has not happened yet: today is {long_date(today)}.", field="date")
    share = quote(contract.terms.rights, kind, cost, sold=sell)
    claim = ContractClaim(contract=contract, number=contract.claims.count() + 1, kind=kind.value, **named(name))
    claim.date, claim.due = date, due or share.due(date)
    claim.cost, claim.percent, claim.in_kind = cost, share.percent, share.in_kind
    change.create(claim)
    if post_cost and kind in COSTS:
        ledger.post(change, contract.unit.account_id, -cost, name, COSTS[kind])
    if not (contract.starts or date) <= date <= (contract.ended or date):
        change.warn(note("Claim", f"The contract was not running on {long_date(date)}."))
    if change.by_gm or not share.amount:
        _approve(change, claim)
    return claim


def withdraw(change: Change, claim: ContractClaim) -> None:
    """Take back a claim for a cost that has fallen away, and return what was paid on it."""
    if claim.status == Standing.PAID:
        with paying(change) as payments:
            payments.pay(claim.contract, -claim.quote.cash, f"Paid back ({claim})", Category.REFUND, change.today)
    change.update(claim, status=Standing.WITHDRAWN.value)


def file(*, actor: User, contract_id: UUID, **details: Any) -> Done[ContractClaim]:
    """Claim the contract's share of a cost or of salvage. A player's claim waits for the GM."""
    with editing_contract(actor, contract_id, Right.PLAY) as (change, contract):
        claim = lodge(change, contract, **details)
        tell(change, contract, f"{contract.unit} claims for {claim}. {claim.quote.text}")
    return change.done(claim)


def preview(*, actor: User, contract_id: UUID, kind: Cause, cost: int, sell: bool = False, **_: Any) -> Done[Quote]:
    """The share that a claim would bring. Nothing is changed."""
    contract = Viewer(actor).fetch(CONTRACTS, contract_id)
    return Done(quote(contract.terms.rights, kind, cost, sold=sell))


def approve(*, actor: User, claim_id: UUID) -> Done[ContractClaim]:
    """As GM, accept a player's claim. A battle loss is paid six months after the loss, and the rest at once."""
    with _judging(actor, claim_id, "Approved", Standing.WAITING) as (change, claim):
        _approve(change, claim)
    return change.done(claim)


def refuse(*, actor: User, claim_id: UUID) -> Done[ContractClaim]:
    """As GM, turn down a claim that is not yet paid. A cost that was posted stays."""
    with _judging(actor, claim_id, "Refused", Standing.WAITING, Standing.DUE, Standing.WITHHELD) as (change, claim):
        change.update(claim, status=Standing.REFUSED.value)
    return change.done(claim)


def pay(*, actor: User, claim_id: UUID) -> Done[ContractClaim]:
    """As GM, pay a battle loss before it is due, or after withholding it."""
    with _judging(actor, claim_id, "Paid", Standing.DUE, Standing.WITHHELD) as (change, claim):
        _pay(change, claim)
    return change.done(claim)


def withhold(*, actor: User, claim_id: UUID) -> Done[ContractClaim]:
    """As GM, have the employer keep back a battle loss that it owes, which is a breach of the contract."""
    with _judging(actor, claim_id, "The employer withholds", Standing.DUE) as (change, claim):
        change.update(claim, status=Standing.WITHHELD.value)
        change.warn(
            note(Cause(claim.kind).label, f"Keeping back {money(claim.quote.cash)} is a breach by the employer.")
        )
    return change.done(claim)


@contextmanager
def _judging(actor: User, claim_id: UUID, verb: str, *allowed: Standing) -> Iterator[tuple[Change, ContractClaim]]:
    with editing(actor, CLAIMS, claim_id, Right.RUN) as (change, claim):
        if claim.status not in allowed:
            raise Conflict(f"The claim for {claim} is {claim.status}.")
        yield change, claim
        tell(change, claim.contract, f"{verb} the claim for {claim}")


def _approve(change: Change, claim: ContractClaim) -> None:
    if not claim.quote.cash:
        change.update(claim, status=Standing.SETTLED.value)
    elif claim.due > change.today:
        change.update(claim, status=Standing.DUE.value)
    else:
        _pay(change, claim)


def _pay(change: Change, claim: ContractClaim) -> None:
    with paying(change) as payments:
        payments.pay_claim(claim, change.today)
    change.update(claim, status=Standing.PAID.value)
