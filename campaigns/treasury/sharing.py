"""Who would get what, if profits were shared out now. The preview and the payment both start here."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from campaigns.treasury.rules.shares import Method, Stake, divide
from campaigns.units.models import Personnel
from campaigns.units.selectors import Outfit
from core.errors import Invalid
from core.spelling import money


@dataclass(frozen=True, slots=True)
class Cut:
    row: Personnel
    each: int

    @property
    def amount(self) -> int:
        return self.each * self.row.count


@dataclass(frozen=True, slots=True)
class Sharing:
    pot: int
    before: int
    cuts: list[Cut]

    @property
    def paid(self) -> int:
        return sum(cut.amount for cut in self.cuts)

    @property
    def remainder(self) -> int:
        """What cannot be divided, and stays in the treasury."""
        return self.pot - self.paid

    @property
    def after(self) -> int:
        return self.before - self.paid


def sharers(outfit: Outfit) -> list[Personnel]:
    """Everyone on the payroll: characters first, then officers."""
    paid = [row for row, wage in outfit.wages.items() if wage.status.paid]
    return sorted(paid, key=lambda row: (row.character_id is None, not row.officer, str(row), row.pk))


def plan(
    outfit: Outfit,
    *,
    amount: int | None = None,
    reserve: int | None = None,
    method: Method | None = None,
    shares: Mapping[str, Decimal] | None = None,
    others: Decimal = Decimal(1),
) -> Sharing:
    pot, rows, shares = _pot(outfit.balance, amount, reserve), sharers(outfit), shares or {}
    method = method or (Method.TYPED if shares else Method.EQUAL)
    if not rows:
        raise Invalid(f"{outfit.unit} has nobody on its payroll to share with.")
    if shares and method is not Method.TYPED:
        raise Invalid("Typed shares go with the method “typed”.", field="shares")
    if shares.keys() - {str(row.pk) for row in rows}:
        raise Invalid("One of those shares is for someone who is not on the payroll.", field="shares")

    def weight(row: Personnel) -> int:
        if method is Method.TYPED:
            return int(shares.get(str(row.pk), others) * 100)
        return outfit.wages[row].salary if method is Method.PAY else 1

    stakes = [Stake(row.count, weight(row)) for row in rows]
    if not any(stake.weight for stake in stakes):
        raise Invalid("Nobody has a share. Give someone one, or share equally.", field="method")
    return Sharing(pot, outfit.balance, list(map(Cut, rows, divide(pot, stakes))))


def _pot(balance: int, amount: int | None, reserve: int | None) -> int:
    if amount is not None and reserve is None:
        return amount
    if reserve is None or amount is not None:
        raise Invalid("Give an amount to hand out or a reserve to keep, but not both.", field="amount")
    if reserve >= balance:
        raise Invalid(f"The treasury holds {money(balance)} C-bills, so nothing is above that.", field="reserve")
    return balance - reserve
