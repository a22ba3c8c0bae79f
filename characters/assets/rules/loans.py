"""Borrowing against a machine. What is owed follows from the dates, so nothing has to run each month."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from math import ceil

from characters.assets.rules.book import Weight
from characters.assets.rules.vehicles import Machine
from characters.stats.rules import checks, refs
from characters.stats.rules.book import SKILLS, TRAITS
from characters.stats.rules.means import MEANS
from characters.stats.rules.profile import Profile
from core.advice import Advice, breach
from core.dice.checks import Check, chance_to_beat
from core.dice.modifiers import Explained, Modifier, explained
from core.months import months_after
from core.rulebook.names import fold
from core.spelling import money, number, signed

SUPERHEAVY_BASE = 3_000_000
MOST_PERCENT = 12
RARE_TECH, LASTING_DAMAGE = Decimal("1.5"), Decimal("0.5")
WORST_BLOODMARK = TRAITS["bloodmark"].min_tp
NEGOTIATION = refs.skill("Negotiation")
OF_INTEREST_TO_LENDERS = (
    "alternate-id",
    "bloodmark",
    "connections",
    "dark-secret",
    "enemy",
    "extra-income",
    "property",
    "reputation",
    "title-bloodname",
    "unlucky",
)


class LoanState(StrEnum):
    REFUSED = "refused"
    RUNNING = "running"
    REPOSSESSED = "repossessed"
    REPAID = "repaid"

    @property
    def is_open(self) -> bool:
        return self in (LoanState.RUNNING, LoanState.REPOSSESSED)


def lien_cap(machine: Machine, profile: Profile) -> Explained:
    """In whole C-bills, rounded down. Each factor's term is what it adds to those before it."""
    if machine.weight is Weight.SUPERHEAVY:
        base = Modifier("Any superheavy machine", SUPERHEAVY_BASE)
    else:
        named = (
            each.tp for each in profile.instances("vehicle") if fold(each.holding.ref.subject) == fold(machine.name)
        )
        tp = min(next(named, profile.tp("vehicle")), max(MEANS))
        base = Modifier(f"Vehicle {tp}, valued as Wealth {tp}", MEANS[tp].starting_money // 100)
    factors = {
        machine.sort: machine.type.lien_factors[machine.weight],
        "Clan or mixed tech": RARE_TECH if machine.clan_tech else 1,
        "experimental tech": RARE_TECH if machine.experimental else 1,
        "lasting damage": LASTING_DAMAGE if machine.damaged else 1,
    }
    value, terms = Decimal(base.value), []
    for reason, factor in factors.items():
        terms.append(Modifier(f"× {number(factor)} for {reason}", int(value * factor) - int(value)))
        value *= factor
    return explained(base, *terms)


@dataclass(frozen=True, slots=True)
class Application:
    amount: int
    negotiation: Check
    investigation: Check
    background: tuple[str, ...]  # traits for which the GM may add a modifier
    advice: tuple[Advice, ...]

    @property
    def chance(self) -> Fraction:
        return chance_to_beat(self.negotiation, self.investigation)


def negotiation(profile: Profile) -> Check:
    return checks.check(profile, checks.Attempt(profile.skill(NEGOTIATION)))


def investigation(skill: int) -> Check:
    return Check("The lender's Investigation", SKILLS["investigation"].basic.tn, (Modifier("Investigation", skill),))


def background(profile: Profile) -> tuple[str, ...]:
    return tuple(f"{t.name} {signed(t.tp)}" for key in OF_INTEREST_TO_LENDERS for t in profile.instances(key))


def objections(machine: Machine, amount: int, cap: int, *, indebted: bool, refused: bool) -> Iterator[Advice]:
    if not machine.owned:
        yield breach("Liens", f"Only an owner can borrow against a machine, and {machine.name} is {machine.tenure}.")
    if not cap:
        yield breach("Liens", f"Lenders cannot put a value on a {machine.type.noun}.")
    elif amount > cap:
        yield breach("Liens", f"{machine.name} secures at most {money(cap)} C-bills, not {money(amount)}.")
    if indebted:
        yield breach("Liens", "One loan must be paid off before the next is taken.")
    if refused:
        yield breach("Liens", "A lender who has refused cannot be asked again.")


def term_months(die: int) -> int:
    return 12 * (1 + die)


def bloodmark_tp(die: int) -> int:
    return max(-die, WORST_BLOODMARK)


@dataclass(frozen=True, slots=True)
class Terms:
    principal: int
    percent: int  # a month, on what is still owed
    months: int
    start: date

    @property
    def instalment(self) -> int:
        """The level payment that clears the loan in time, rounded up to a whole C-bill."""
        rate = Fraction(self.percent, 100)
        share = rate / (1 - (1 + rate) ** -self.months) if rate else Fraction(1, self.months)
        return ceil(self.principal * share / 100) * 100

    @property
    def due_dates(self) -> list[date]:
        return [months_after(self.start, month) for month in range(1, self.months + 1)]


@dataclass(frozen=True, slots=True)
class Statement:
    instalment: int
    interest: int
    paid: int
    owed: int
    due: int  # instalments whose day has come, less what was paid
    next_date: date | None
    last_date: date

    @property
    def next_payment(self) -> int:
        return self.due or min(self.instalment, self.owed)


def statement(
    terms: Terms, payments: Sequence[tuple[date, int]], today: date, called_in: date | None = None
) -> Statement:
    """Interest is added on each due date, rounded down to a hundredth. It stops once the loan is `called_in`."""
    dates, interest = terms.due_dates, 0
    today = max([today, *(day for day, _ in payments)])  # interest that was paid stays, if the calendar is set back
    passed = [day for day in dates if day <= (called_in or today)]
    for day in passed:
        owed = terms.principal + interest - sum(amount for paid_on, amount in payments if paid_on < day)
        interest += max(0, owed) * terms.percent // 100
    instalment, paid = terms.instalment, sum(amount for _, amount in payments)
    owed = max(0, terms.principal + interest - paid)
    if called_in or not owed or len(passed) == terms.months:
        return Statement(instalment, interest, paid, owed, owed, None, dates[-1])
    due = min(owed, max(0, len(passed) * instalment - paid))
    covered = min(max(len(passed), paid // instalment), terms.months - 1)
    return Statement(instalment, interest, paid, owed, due, dates[covered], dates[-1])
