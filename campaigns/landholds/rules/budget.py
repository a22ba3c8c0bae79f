"""A year's income, budget and tax point, and how one year's figures lead to the next's."""

import math
from dataclasses import dataclass, fields
from fractions import Fraction

from campaigns.landholds.rules.book import EXPENSES
from core import limits
from core.errors import Invalid
from core.spelling import money, signed

STANDARD_TAX_RATE = 5
# In hundredths. At the smallest share, the highest income makes a budget as large as any sum may be.
LEAST_INCOME, MOST_INCOME = 100, limits.CBILLS


@dataclass(frozen=True, slots=True)
class Policy:
    """What the holder decides, in percent: the residents' tax, and the six lines that divide the budget."""

    tax_rate: int
    state_taxes: int
    infrastructure: int
    supplies: int
    staff: int
    defense: int
    share: int

    def __getitem__(self, key: str) -> int:
        if key not in POLICY_KEYS:
            raise KeyError(key)
        return int(getattr(self, key))

    @property
    def total(self) -> int:
        return sum(self[line.key] for line in EXPENSES)

    @property
    def imbalance(self) -> str:
        """Empty when the lines make 100."""
        gap = self.total - 100
        if not gap:
            return ""
        remedy = f"Take {gap} off." if gap > 0 else f"Add {-gap} more."
        return f"The six budget lines add up to {self.total}%, and must make 100%. {remedy}"


POLICY_KEYS = tuple(field.name for field in fields(Policy))
POLICY_NAMES = {"tax_rate": "Residents' tax", **{line.key: line.name for line in EXPENSES}}
STANDARD = Policy(STANDARD_TAX_RATE, **{line.key: line.standard for line in EXPENSES})


@dataclass(frozen=True, slots=True)
class Figures:
    """One year's. `income` is what the holder is paid when the check is only just made."""

    income: int
    policy: Policy
    why_income: tuple[str, ...] = ()

    @property
    def budget(self) -> int:
        return _whole_up(Fraction(self.income * 100, self.policy.share))

    @property
    def tax_point(self) -> int:
        return _whole_up(Fraction(self.budget, self.policy.tax_rate))

    @property
    def why_budget(self) -> str:
        return f"An income of {money(self.income)} × 100 ÷ a share of {self.policy.share}, rounded up."

    @property
    def why_tax_point(self) -> str:
        return f"A budget of {money(self.budget)} ÷ a tax rate of {self.policy.tax_rate}, rounded up."

    def spent_on(self, key: str) -> int:
        return self.income if key == "share" else _whole_up(Fraction(self.budget * self.policy[key], 100))


def following(before: Figures, policy: Policy) -> Figures:
    """The next year's figures. They depend on nothing else, so edits within a year cannot compound."""
    income, why = _worked_out(before, policy)
    if (bounded := min(max(income, LEAST_INCOME), MOST_INCOME)) != income:
        why.append(f"It stops at {money(bounded)}, which is the limit.")
    return Figures(bounded, policy, tuple(why))


def require_balance(policy: Policy) -> None:
    if policy.imbalance:
        raise Invalid(policy.imbalance)


def require_possible(before: Figures, policy: Policy) -> None:
    income, _ = _worked_out(before, policy)
    old, new = before.policy.tax_rate, policy.tax_rate
    field = "share" if old == new else "tax_rate"
    if income < LEAST_INCOME:
        cause = f"A share of {policy.share}%" if old == new else f"Cutting the tax from {old}% to {new}% in one year"
        raise Invalid(f"{cause} would leave no income. Make a smaller cut.", field=field)
    if income > MOST_INCOME:
        raise Invalid(f"That would take the income past its limit of {money(MOST_INCOME)} C-bills.", field=field)


def _worked_out(before: Figures, policy: Policy) -> tuple[int, list[str]]:
    income, why = before.income, [f"The year before has {money(before.income)}."]
    if points := policy.tax_rate - before.policy.tax_rate:
        extra = points * before.tax_point
        income = _whole_up(income + Fraction(extra * abs(points), 100))
        why.append(
            f"Tax {signed(points)} at {money(before.tax_point)} a point is {money(extra)}. "
            f"{abs(points)}% of that reaches the holder, which makes {money(income)}."
        )
    if policy.share != before.policy.share:
        budget = Figures(income, before.policy).budget
        income = _whole_up(Fraction(budget * policy.share, 100))
        why.append(f"A share of {policy.share}% in a budget of {money(budget)} is {money(income)}.")
    return income, why


def _whole_up(hundredths: Fraction) -> int:
    return math.ceil(hundredths / 100) * 100
