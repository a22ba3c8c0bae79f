"""What the sheet, the builder and the roller read of a character's assets."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.db.models import Q, UUIDField, prefetch_related_objects

from characters.affiliations.rules import Realm
from characters.affiliations.selectors import realm_of
from characters.assets.figures import Alteration, Debt, Month, Ride, debt_of, ride_of
from characters.assets.models import Loan, Purchase, Vehicle
from characters.assets.rules import implant_facts, implant_limits, implants, mutations, vehicles, wealth
from characters.assets.rules.book import EquipmentRating
from characters.assets.rules.house import WEALTH_CHECKS
from characters.assets.rules.loans import LoanState
from characters.assets.rules.vehicles import Machine
from characters.identity.models import Character
from characters.legality.selectors import Papers
from characters.stats.rules.agreed import MUTATION
from characters.stats.rules.checks import Attempt
from characters.stats.rules.implants import Implant
from characters.stats.rules.profile import Profile, Trait
from characters.stats.selectors import profile_of
from core.access.check import Viewer
from core.advice import Advice, Kind, note
from core.dice.modifiers import Modifiers, nonzero
from core.errors import Invalid
from core.prepared import Given, PreparedRecords
from core.spelling import long_date, money, signed

# The review of a build reads only these. The rest is loaded if a page asks for it.
ASSETS_PARTS: tuple[str, ...] = ("vehicles",)
VEHICLES = Vehicle.objects.select_related("character__campaign")
LOANS = Loan.objects.select_related("character__campaign", "vehicle")
_LOANS_OF = PreparedRecords(
    lambda: Loan.objects.filter(character=Given("character", UUIDField())).select_related("vehicle")
)
PURCHASES = Purchase.objects.select_related("character__campaign")


@dataclass(frozen=True)
class Assets:
    character: Character
    profile: Profile

    @cached_property
    def clan(self) -> bool:
        return realm_of(self.character) is Realm.CLAN

    @cached_property
    def machines(self) -> list[Machine]:
        return [vehicle.machine for vehicle in self.character.vehicles.all() if not vehicle.archived]

    @cached_property
    def rides(self) -> list[Ride]:
        loans_made = [debt.loan for debt in self.debts]
        return [ride_of(machine, self.profile, loans_made) for machine in self.machines]

    @cached_property
    def papers(self) -> Papers:
        outfits = [(each.pk, each.name, each.outfit) for each in self.character.vehicles.all() if not each.archived]
        return Papers(self.character, self.profile, outfits)

    @property
    def equipment_rating(self) -> EquipmentRating:
        return vehicles.equipment_rating(self.profile, clan=self.clan)

    @cached_property
    def debts(self) -> list[Debt]:
        owed = _LOANS_OF.records(character=self.character.pk)
        prefetch_related_objects(owed, "repayments")
        for loan in owed:
            loan.character = self.character
        return [debt_of(loan) for loan in owed]

    @property
    def open_debts(self) -> list[Debt]:
        return [debt for debt in self.debts if debt.statement]

    @property
    def wearer(self) -> implants.Wearer:
        return implants.Wearer(self.profile, self.clan, self.character.caste)

    @cached_property
    def implants(self) -> list[Alteration]:
        fitted = map(self._alteration, self.profile.implants)
        return [*fitted, *map(Alteration, implants.aided_flaws(self.profile))]

    def _alteration(self, implant: Implant) -> Alteration:
        advice = (
            *mutations.imbalance(implant.trait),
            *implant_limits.objections(implant, self.profile.implants),
            *implants.advice(implant, self.wearer),
        )
        facts, states = tuple(implant_facts.facts(implant)), tuple(implant_facts.states(implant, self.profile))
        return Alteration(implant.trait, advice, implant.type, facts, states, implant)

    def particulars_of(self, trait: Trait) -> str:
        """In print, for a trait that is an implant from the book."""
        own = (each for each in self.implants if each.trait.holding == trait.holding)
        return "\n".join(line for each in own for line in (*each.facts, ", ".join(each.states)) if line)

    @cached_property
    def mutations(self) -> list[Alteration]:
        held = self.profile.instances(MUTATION)
        return [Alteration(trait, tuple(mutations.advice(trait, clan=self.clan))) for trait in held]

    @cached_property
    def month(self) -> Month | None:
        """None unless the character shops by Wealth checks."""
        campaign = self.character.campaign
        if not (campaign and self.character.in_play and campaign.house[WEALTH_CHECKS]):
            return None
        today = campaign.date
        lasting = Q(months__gt=1) | Q(unpaid__gt=0) | Q(gain_waits=True)
        rows = list(self.character.purchases.filter(lasting | Q(date__year=today.year, date__month=today.month)))
        return Month(today, wealth.quotas(self.profile, filter(None, (row.expense for row in rows)), today), rows)

    @property
    def advice(self) -> tuple[Advice, ...]:
        found = [advice for each in (*self.implants, *self.mutations) for advice in each.advice]
        for machine in self.machines:
            found += vehicles.objections(machine, self.profile.house, clan=self.clan)
        if not self.character.in_play:
            found += vehicles.unpaid(self.machines, self.profile)
        unwritten = (
            note("Mutation", f"Write down what {each.trait.name} does, on the Assets tab.")
            for each in self.mutations
            if not each.trait.lines
        )
        return (*(advice for advice in found if advice.kind is Kind.BREACH), *unwritten)

    @property
    def printed(self) -> tuple[tuple[str, str], ...]:
        """Labels and texts for the PDF, whose list of traits already has the implants and mutations."""
        return tuple(_printed(self))


def assets_of(character: Character, profile: Profile) -> Assets:
    return Assets(character, profile)


def assets_afresh(character: Character) -> Assets:
    """For a service, which must see its own writes."""
    return Assets(character, profile_of(character))


def vehicle_options(viewer: Viewer, character: Character, attempt: Attempt) -> list[tuple[UUID, str]]:
    return [(each.pk, f"{each.name}, {each.machine.sort}") for each in _at_hand(character) if _fits(each, attempt)]


def vehicle_terms(
    viewer: Viewer, character: Character, profile: Profile, attempt: Attempt, vehicle_id: UUID
) -> Modifiers:
    vehicle = next((each for each in _at_hand(character) if each.pk == vehicle_id), None)
    if vehicle is None:
        raise Invalid(f"{character} has no such machine at hand.", field="vehicle")
    return nonzero(vehicles.handling(vehicle.machine, profile)) if _fits(vehicle, attempt) else ()


def _at_hand(character: Character) -> list[Vehicle]:
    return list(character.vehicles.filter(archived=False).exclude(loans__state=LoanState.REPOSSESSED))


def _fits(vehicle: Vehicle, attempt: Attempt) -> bool:
    return attempt.skill is not None and any(map(attempt.skill.holding.ref.same, vehicle.machine.type.skills))


def _printed(assets: Assets) -> Iterator[tuple[str, str]]:
    for ride in assets.rides:
        machine, penalty = ride.machine, ride.handling.value
        facts = [f"{machine.tenure.capitalize()} {machine.sort}", *machine.features]
        facts += [f"Piloting {signed(penalty)}"] * bool(penalty) + ["repossessed"] * ride.repossessed
        yield machine.name, ", ".join(facts)
    if assets.rides or assets.profile.has("custom-vehicle"):
        rating = assets.equipment_rating
        yield "Equipment rating", f"{rating.rating}, maintenance quality {rating.maintenance}"
    yield from assets.papers.printed
    for debt in assets.debts:
        if owing := debt.statement:
            monthly = f"{money(owing.instalment)} a month until {long_date(owing.last_date)}"
            due = f", with {money(owing.due)} due now" if owing.due else ""
            terms = "all due now" if owing.due == owing.owed else f"at {monthly}{due}"
            yield f"Owed to {debt.loan.lender}", f"{money(owing.owed)} C-bills, {terms}"
    if month := assets.month:
        limits = (f"{each.category} {money(each.limit)} ({each.left} left)" for each in month.quotas.values())
        yield "Wealth this month", ", ".join(limits)
        for plan, left in month.plans:
            yield f"Paying for {plan}", f"{money(left)} C-bills to go"
