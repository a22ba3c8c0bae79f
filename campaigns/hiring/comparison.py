"""Offers side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from campaigns.contracts.rules.book import Term
from campaigns.contracts.rules.clauses import COMMAND
from campaigns.contracts.rules.terms import Salvage
from campaigns.contracts.selectors import Deal
from core.rounding import nearest


@dataclass(frozen=True, slots=True)
class Compared:
    deal: Deal
    best: frozenset[str]  # the rows in which no offer beats this one, and some offer is worse

    @property
    def monthly_profit(self) -> int:
        return _monthly_profit(self.deal)


def compare(deals: Sequence[Deal]) -> list[Compared]:
    merits = [_merits(deal) for deal in deals]

    def leads(own: dict[str, tuple[int, ...]], row: str) -> bool:
        values = [each[row] for each in merits]
        return own[row] == max(values) != min(values)

    return [
        Compared(deal, frozenset(row for row in own if leads(own, row)))
        for deal, own in zip(deals, merits, strict=True)
    ]


def _monthly_profit(deal: Deal) -> int:
    return nearest(Fraction(deal.profit.value, deal.fee.months))


def _merits(deal: Deal) -> dict[str, tuple[int, ...]]:
    """By what a term grants, since neighbouring rows of the table often grant the same."""
    rights = deal.rights
    return {
        "monthly": (deal.fee.monthly,),
        "total": (deal.fee.total,),
        "profit": (deal.profit.value,),
        "monthly_profit": (_monthly_profit(deal),),
        Term.COMMAND: (list(COMMAND).index(rights.command),),
        Term.OVERHEAD: (rights.overhead,),
        Term.SALVAGE: (rights.salvage, rights.salvage_kind is not Salvage.EXCHANGE),
        Term.SUPPORT: (rights.straight + rights.battle_loss,),
        Term.TRANSPORT: (rights.own_ships, rights.charter),
    }
