"""The employer's share of a cost, and the unit's share of salvage."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from campaigns.contracts.rules.pay import share
from campaigns.contracts.rules.terms import Rights, Salvage
from core.months import months_after
from core.spelling import money

BATTLE_LOSS_MONTHS = 6


class Cause(StrEnum):
    TECHNICAL = "technical"
    BATTLE_LOSS = "battle loss"
    OWN_SHIPS = "own ships"
    CHARTER = "charter"
    EMPLOYER_SHIPS = "employer ships"
    SALVAGE = "salvage"

    @property
    def label(self) -> str:
        longer = {
            "technical": "Parts and upkeep",
            "own ships": "Travel in own ships",
            "charter": "Chartered travel",
            "employer ships": "Travel in the employer's ships",
        }
        return longer.get(self, self.capitalize())


class Standing(StrEnum):
    WAITING = "waiting"  # for the GM
    DUE = "due"
    PAID = "paid"
    SETTLED = "settled"  # with no money to pass
    REFUSED = "refused"
    WITHHELD = "withheld"
    WITHDRAWN = "withdrawn"


@dataclass(frozen=True, slots=True)
class Quote:
    cause: Cause
    cost: int  # or the market value of salvage
    percent: int
    in_kind: bool = False  # salvage that the unit keeps

    @property
    def amount(self) -> int:
        return share(self.cost, self.percent)

    @property
    def cash(self) -> int:
        return 0 if self.in_kind else self.amount

    @property
    def text(self) -> str:
        if self.cause is Cause.EMPLOYER_SHIPS:
            return "The trip is free."
        if not self.percent:
            return "The contract gives the unit none of it."
        if self.cause is Cause.SALVAGE:
            lead = "The unit keeps salvage worth" if self.in_kind else "The unit gets"
        else:
            lead = "The employer refunds"
        return f"{lead} {money(self.amount)}, which is {self.percent}% of {money(self.cost)}."

    def due(self, incurred: date) -> date:
        return months_after(incurred, BATTLE_LOSS_MONTHS) if self.cause is Cause.BATTLE_LOSS else incurred


def quote(rights: Rights, cause: Cause, cost: int, *, sold: bool = False) -> Quote:
    """The unit's own share of salvage brings money only if it is `sold`."""
    percent = {
        Cause.TECHNICAL: rights.straight,
        Cause.BATTLE_LOSS: rights.battle_loss,
        Cause.OWN_SHIPS: rights.own_ships,
        Cause.CHARTER: rights.charter,
        Cause.EMPLOYER_SHIPS: 0,
        Cause.SALVAGE: rights.salvage,
    }[cause]
    kept = cause is Cause.SALVAGE and rights.salvage_kind is not Salvage.EXCHANGE and not sold
    return Quote(cause, cost, percent, kept)
