"""Wealth checks. The month's quotas follow from the dates of the purchases."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from characters.assets.rules.book import DATA
from characters.stats.rules.book import TRAITS
from characters.stats.rules.checks import ATTRIBUTE_TNS
from characters.stats.rules.means import monthly_money
from characters.stats.rules.profile import Profile
from core.advice import Advice, breach, note
from core.dice.checks import Check, Result
from core.dice.modifiers import Explained, Modifier, explained, nonzero
from core.errors import Invalid
from core.months import months_between
from core.rulebook.tables import read_table
from core.spelling import money, number

TRIVIAL_A_MONTH, MINOR_A_POINT = 30, 3
GAIN_MARGIN = 6
MOST_MONTHS = 600
WEALTH = TRAITS["wealth"]


class Category(StrEnum):
    TRIVIAL = "trivial"
    MINOR = "minor"
    MODERATE = "moderate"
    MAJOR = "major"
    EXTREME = "extreme"

    @property
    def step(self) -> int:
        return list(Category).index(self)


MODIFIERS = {Category.TRIVIAL: 0, Category.MINOR: -2, Category.MODERATE: -4, Category.MAJOR: -6}
LIMITS = dict(
    read_table(DATA / "spending.csv", lambda row: (row.integer("tp"), {each: row.integer(each) for each in MODIFIERS}))
)


@dataclass(frozen=True, slots=True)
class Expense:
    category: Category
    start: date
    months: int = 1

    def runs_in(self, day: date) -> bool:
        return 0 <= months_between(self.start, day) < self.months


@dataclass(frozen=True, slots=True)
class Quota:
    category: Category
    why: Explained  # the limit, in whole C-bills
    check: Check | None  # an extreme spend takes no roll
    allowed: int
    left: int

    @property
    def limit(self) -> int:
        return self.why.value * 100


@dataclass(frozen=True, slots=True)
class Charge:
    quota: Quota
    price: int
    months: int
    advice: tuple[Advice, ...]

    @property
    def instalment(self) -> int:
        return min(self.price, self.quota.limit) if self.months > 1 else self.price


def quotas(profile: Profile, expenses: Iterable[Expense], today: date) -> dict[Category, Quota]:
    tp = max(0, profile.tp("wealth"))
    allowed = dict(zip(Category, (TRIVIAL_A_MONTH, MINOR_A_POINT * tp, tp, 1, 1), strict=True))
    used = Counter(expense.category for expense in expenses if expense.runs_in(today))
    found = {}
    for category, count in allowed.items():
        closed = used[Category.EXTREME] and category is not Category.TRIVIAL
        left = 0 if closed else max(0, count - used[category])
        found[category] = Quota(category, limit_of(category, profile), _check(category, profile), count, left)
    return found


def limit_of(category: Category, profile: Profile) -> Explained:
    if category is Category.EXTREME:
        major, will = limit_of(Category.MAJOR, profile), profile.score("WIL")
        return explained(*major.terms, Modifier(f"× WIL {will}", major.value * (will - 1)))
    tp = profile.tp("wealth")
    incomes = profile.instances("extra-income") if category is Category.MAJOR else []
    terms = (
        Modifier(f"{category.capitalize()} limit at Wealth {number(tp)}", LIMITS[tp][category]),
        *(Modifier(trait.name, monthly_money(trait.tp) // 100) for trait in incomes),
    )
    return explained(*terms, Modifier("Never below 0", max(0, -Explained(terms).value)))


def _check(category: Category, profile: Profile) -> Check | None:
    if category not in MODIFIERS:
        return None
    incomes = (Modifier(trait.name, trait.tp) for trait in profile.instances("extra-income"))
    size = Modifier(f"{category.capitalize()} expense", MODIFIERS[category])
    return Check("Wealth", ATTRIBUTE_TNS[1], (Modifier("Wealth", profile.tp("wealth")), *nonzero(*incomes, size)))


def charge(price: int, month: Mapping[Category, Quota], category: Category | None, *, is_gear: bool) -> Charge:
    """Above its category's limit, a price is spread over months as a payment plan."""
    quota = month[category] if category else _fitting(price, month, is_gear=is_gear)
    spread = price > quota.limit and quota.category is not Category.EXTREME
    if spread and quota.category is Category.TRIVIAL:
        raise Invalid(f"A trivial expense is {money(quota.limit)} C-bills at most, and has no plan.", field="category")
    if spread and price > quota.limit * MOST_MONTHS:
        text = f"At {money(quota.limit)} C-bills a month, this would take over {MOST_MONTHS // 12} years."
        raise Invalid(text, field="category")
    months = -(-price // quota.limit) if spread else 1
    return Charge(quota, price, months, tuple(_advice(price, quota, month, is_gear=is_gear)))


def _fitting(price: int, month: Mapping[Category, Quota], *, is_gear: bool) -> Quota:
    """The lowest category that covers the price and is not used up. Failing any that covers it, the roomiest."""
    usable = [month[each] for each in MODIFIERS if not (is_gear and each is Category.TRIVIAL)]
    covering = [quota for quota in usable if price <= quota.limit]
    if not covering:
        return max((quota for quota in usable if quota.allowed), key=lambda quota: quota.limit)
    return next((quota for quota in covering if quota.left), covering[0])


def _advice(price: int, quota: Quota, month: Mapping[Category, Quota], *, is_gear: bool) -> Iterator[Advice]:
    if not quota.left and not month[Category.EXTREME].left:
        yield breach("Wealth quota", "After an extreme spend, only trivial expenses are left for the month.")
    elif not quota.left:
        yield breach("Wealth quota", f"No {quota.category} expense is left this month.")
    if is_gear and quota.category is Category.TRIVIAL:
        yield breach("Wealth check", "A trivial expense buys meals and the like, never equipment.")
    if quota.category is Category.EXTREME:
        if price > quota.limit:
            yield breach("Extreme spend", f"It reaches {money(quota.limit)} C-bills, not {money(price)}.")
        yield note("Extreme spend", "It takes no roll, costs 1 Wealth, and leaves only trivial expenses this month.")


def credit_lost(category: Category, result: Result | None, profile: Profile) -> bool:
    strained = result.fumble if result else category is Category.EXTREME
    return strained and profile.tp("wealth") > WEALTH.min_tp


def credit_earned(result: Result | None, profile: Profile) -> bool:
    return result is not None and result.margin >= GAIN_MARGIN and profile.tp("wealth") < WEALTH.max_tp
