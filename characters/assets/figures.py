"""A machine, a loan, an alteration and a month of spending, each with the figures that the rules give it."""

from dataclasses import dataclass
from datetime import date

from characters.assets.models import Loan, Purchase
from characters.assets.rules import loans, vehicles
from characters.assets.rules.book import Weight
from characters.assets.rules.loans import LoanState, Statement
from characters.assets.rules.vehicles import Machine
from characters.assets.rules.wealth import Category, Quota
from characters.stats.rules.agreed import IMPLANT, MUTATION
from characters.stats.rules.implants import Implant
from characters.stats.rules.profile import Profile, Trait
from core.advice import Advice
from core.dice.modifiers import Explained, Modifier
from core.months import months_between


@dataclass(frozen=True, slots=True)
class Ride:
    machine: Machine
    certified: Weight
    handling: Modifier
    lien_cap: Explained | None
    repossessed: bool

    @property
    def lien(self) -> int | None:
        return self.lien_cap.value * 100 if self.lien_cap else None


@dataclass(frozen=True, slots=True)
class Debt:
    loan: Loan
    statement: Statement | None  # None unless it is open


@dataclass(frozen=True, slots=True)
class Alteration:
    """An implant, an aid or a mutation."""

    trait: Trait
    advice: tuple[Advice, ...] = ()
    type: str = ""
    facts: tuple[str, ...] = ()
    states: tuple[str, ...] = ()
    implant: Implant | None = None

    @property
    def name(self) -> str:
        ref = self.trait.holding.ref
        return ref.subject if ref.subject and ref.key in (IMPLANT, MUTATION) else ref.name


@dataclass(frozen=True, slots=True)
class Month:
    """Where a character stands under Wealth checks."""

    today: date
    quotas: dict[Category, Quota]
    purchases: list[Purchase]  # this month's, and older ones that are not yet settled

    @property
    def recent(self) -> list[Purchase]:
        return [each for each in self.purchases if not months_between(each.date, self.today)]

    @property
    def plans(self) -> list[tuple[Purchase, int]]:
        return [(each, left) for each in self.purchases if (left := each.left_to_pay(self.today))]

    @property
    def unsettled(self) -> list[Purchase]:
        return [plan for plan, _ in self.plans]

    @property
    def gains(self) -> list[Purchase]:
        return [each for each in self.purchases if each.gain_waits]


def ride_of(machine: Machine, profile: Profile, loans_made: list[Loan]) -> Ride:
    seized = any(loan.vehicle_id == machine.id and loan.state == LoanState.REPOSSESSED for loan in loans_made)
    cap = loans.lien_cap(machine, profile) if machine.owned else None
    return Ride(machine, vehicles.certified(machine.type, profile), vehicles.handling(machine, profile), cap, seized)


def debt_of(loan: Loan) -> Debt:
    campaign = loan.character.campaign
    if not loan.is_open:
        return Debt(loan, None)
    payments = [(each.date, each.amount) for each in loan.repayments.all()]
    return Debt(
        loan, loans.statement(loan.terms, payments, campaign.date if campaign else loan.date, loan.repossessed_on)
    )
