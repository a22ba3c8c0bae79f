"""A journey worked out from what a GM asks for. The preview and the real one share it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns.calendar.schedules.people import living
from campaigns.contracts.models import Contract
from campaigns.contracts.rules.claims import Cause, Quote, quote
from campaigns.contracts.rules.status import OUTCOMES, Status
from campaigns.contracts.selectors import CONTRACTS
from campaigns.journeys import rules
from campaigns.journeys.selectors import under_way
from campaigns.units.models import Unit
from campaigns.units.rules.pay import payroll
from campaigns.units.selectors import FULL_UNITS, Outfit
from campaigns.worlds.models import System
from campaigns.worlds.rules.book import STARS
from characters.identity.models import Character
from core.access.check import Viewer
from core.access.models import Campaign
from core.advice import Advice, breach, note
from core.dice.modifiers import Explained, Modifier, explained
from core.errors import Conflict, Invalid
from core.ledger.services import Books
from core.places.models import Place
from core.places.selectors import chosen_place, present_world
from core.spelling import listing, long_date, money

SHIPS = (Cause.CHARTER, Cause.OWN_SHIPS, Cause.EMPLOYER_SHIPS)


@dataclass(frozen=True, slots=True)
class Plan:
    origin: Place
    destination: Place
    jumps: int
    departs: date
    legs: Explained  # in hundredths of a day
    travellers: Sequence[Character]
    left_behind: Sequence[Character]
    heads: int
    ships: Cause
    fare: Explained
    unit: Unit | None  # None if the travellers pay
    contract: Contract | None

    @property
    def days(self) -> int:
        return self.legs.value // 100

    @property
    def others(self) -> int:
        return self.heads - len(self.travellers)

    @property
    def arrives(self) -> date:
        return self.departs + timedelta(days=self.days)

    @property
    def refund(self) -> Quote | None:
        return quote(self.contract.terms.rights, self.ships, self.fare.value) if self.contract else None

    @property
    def bills(self) -> list[tuple[Unit | Character, UUID, int]]:
        """Who pays, from which account, and how much."""
        if self.unit:
            return [(self.unit, self.unit.account_id, self.fare.value)]
        amounts = rules.shares(self.fare.value, len(self.travellers)) if self.travellers else []
        return [(each, each.purse_id, amount) for each, amount in zip(self.travellers, amounts, strict=True)]


def candidates(campaign: Campaign) -> QuerySet[Character]:
    """The player characters, and the NPCs who were put on the party's world. Other NPCs are wherever it is."""
    here = Q(place=campaign.place_id, place__isnull=False)
    return living(campaign).filter(Q(kind=Character.Kind.PC) | here).select_related("place")


def party_on(world: Place, people: Iterable[Character]) -> list[Character]:
    """Once anyone is in play, a character who is still being made joins later, with their starting money whole."""
    here = [each for each in people if not each.is_npc and each.world == world]
    return [each for each in here if each.in_play] or here


def claimable(unit: Unit) -> QuerySet[Contract]:
    return CONTRACTS.filter(unit=unit, archived=False, status__in=(Status.ACTIVE, *OUTCOMES)).select_related("unit")


def plan(
    viewer: Viewer,
    campaign: Campaign,
    *,
    destination_id: UUID,
    jumps: int | None = None,
    traveller_ids: Sequence[UUID] | None = None,
    others: int | None = None,
    unit_id: UUID | None = None,
    contract_id: UUID | None = None,
    ships: Cause = Cause.CHARTER,
    fare: int | None = None,
) -> Plan:
    origin, destination = _origin(campaign), chosen_place(viewer, campaign.pk, destination_id, "to")
    if destination == origin:
        raise Invalid(f"The party is on {origin} already.", field="to")
    start, end = _system_of(origin), _system_of(destination)
    jumps = _jumps(jumps, same_star=start == end)
    party = party_on(origin, candidates(campaign))
    travellers = party if traveller_ids is None else _travellers(campaign, traveller_ids)
    unit = _unit(campaign, unit_id) if unit_id else None
    heads = len(travellers) + (_rest_of(unit, travellers) if others is None else others)
    if fare is not None:
        price = explained(Modifier("Set by the GM", fare))
    elif ships is Cause.EMPLOYER_SHIPS:
        price = explained(Modifier("In the employer's ships", 0))
    else:
        price = rules.fare(heads, jumps, campaign.house)
    if price.value and not (unit or travellers):
        raise Invalid("Nobody would pay the fare. Choose a traveller or a unit.", field="travellers")
    return Plan(
        origin=origin,
        destination=destination,
        jumps=jumps,
        departs=campaign.date,
        legs=rules.legs(STARS[start.star], STARS[end.star], jumps, campaign.house),
        travellers=travellers,
        left_behind=[each for each in party if each not in travellers],
        heads=heads,
        ships=ships,
        fare=price,
        unit=unit,
        contract=_contract(unit, contract_id),
    )


def advice_on(planned: Plan) -> Iterator[Advice]:
    books = Books()
    books.open(account for _, account, _ in planned.bills)
    for payer, account, amount in planned.bills:
        if amount and (short := amount - books.balance(account)) > 0:
            yield breach("Funds", f"{payer} is {money(short)} C-bills short of the fare.")
    if elsewhere := [each.name for each in planned.travellers if each.world != planned.origin]:
        yield note("Travellers", f"Not on {planned.origin}, but taken along: {listing(elsewhere)}.")
    if planned.left_behind:
        yield note("Travellers", f"Left on {planned.origin}: {listing([each.name for each in planned.left_behind])}.")
    if planned.destination.secret:
        yield note("Secret", f"The players will not read the name {planned.destination} until you share its system.")
    if (world := planned.destination.conditions).needs:
        yield note("Air", f"{planned.destination} has {world.air}, so the travellers will need protection.")


def _origin(campaign: Campaign) -> Place:
    if journey := under_way(campaign):
        raise Conflict(f"The party is under way until {long_date(journey.arrives)}. Advance the calendar first.")
    if origin := present_world(campaign):
        return origin
    raise Conflict("The party is on no world. Say where it is first.")


def _system_of(place: Place) -> System:
    return System.objects.get(planets__place=place)


def _jumps(jumps: int | None, *, same_star: bool) -> int:
    if same_star and jumps:
        raise Invalid("The two worlds share a star, so there is no jump to make.", field="jumps")
    if jumps == 0 and not same_star:
        raise Invalid("It takes at least one jump to reach another star.", field="jumps")
    return 0 if same_star else jumps or 1


def _travellers(campaign: Campaign, ids: Sequence[UUID]) -> list[Character]:
    found = list(living(campaign).filter(pk__in=ids).select_related("place"))
    if len(found) < len(set(ids)):
        raise Invalid("One of them is not a living character of this campaign.", field="travellers")
    return found


def _unit(campaign: Campaign, unit_id: UUID) -> Unit:
    if unit := FULL_UNITS.filter(campaign=campaign, archived=False, pk=unit_id).first():
        return unit
    raise Invalid("There is no such unit in this campaign.", field="unit")


def _rest_of(unit: Unit | None, travellers: Sequence[Character]) -> int:
    """Those on its payroll who are neither travelling by name nor staying behind by name."""
    if unit is None:
        return 0
    ids = {each.pk for each in travellers}
    wages = Outfit(unit).wages.items()
    rest = (wage for row, wage in wages if not row.character or (row.character.is_npc and row.character_id not in ids))
    return payroll(rest).heads


def _contract(unit: Unit | None, contract_id: UUID | None) -> Contract | None:
    if contract_id is None:
        return claimable(unit).filter(status=Status.ACTIVE).first() if unit else None
    if unit and (found := claimable(unit).filter(pk=contract_id).first()):
        return found
    raise Invalid("A refund needs a signed contract of the unit that pays.", field="contract")
