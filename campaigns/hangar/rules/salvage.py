"""What a wreck brings or costs the unit that takes it from the field."""

from dataclasses import dataclass

from campaigns.contracts.rules.claims import Cause, quote
from campaigns.contracts.rules.terms import Rights


@dataclass(frozen=True, slots=True)
class Spoils:
    price: int  # what a buyer would pay
    proceeds: int  # the unit's part of that, if it is sold
    buyout: int  # what the unit owes its employer, if it is kept
    may_keep: bool


def spoils(price: int, rights: Rights | None) -> Spoils:
    """A machine cannot be divided, so a unit that keeps one buys the share that is not its own."""
    if rights is None:
        return Spoils(price, price, 0, may_keep=True)
    share = quote(rights, Cause.SALVAGE, price)
    in_kind = share.amount if share.in_kind else 0
    return Spoils(price, share.amount, price - in_kind, may_keep=share.in_kind and share.percent > 0)
