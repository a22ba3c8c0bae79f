"""Searches, offers and talks, as one user may see them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from django.db.models import OuterRef, Prefetch, Subquery

from campaigns.contracts.models import Contract
from campaigns.contracts.rules.book import MISSIONS, Mission
from campaigns.contracts.rules.status import Status
from campaigns.contracts.selectors import Deal, deals_of, seen_contracts
from campaigns.hiring import speakers
from campaigns.hiring.bargaining import Bargaining
from campaigns.hiring.models import Hunt, Lead, Move, unpacked, unpacked_steps
from campaigns.hiring.rules.book import NO_HALL
from campaigns.hiring.rules.leads import Step
from campaigns.units.models import Unit
from campaigns.units.selectors import Outfit
from characters.identity.selectors import known
from core.access.check import Viewer
from core.access.claims import Right
from core.dice.checks import Result
from core.months import months_between

LEADS = Lead.objects.select_related("contract").order_by("contract__number")
HUNTS = (
    Hunt.objects.select_related("unit__leader", "leader")
    .prefetch_related(Prefetch("leads", LEADS))
    .order_by("-date", "-number")
)


@dataclass(frozen=True, slots=True)
class SeenLead:
    contract: Contract
    steps: list[Step]
    other_mission: Mission | None  # of a paired result, which the GM may switch to


@dataclass(frozen=True, slots=True)
class SeenHunt:
    hunt: Hunt
    steps: list[Step]
    leads: list[SeenLead]

    @property
    def result(self) -> Result | None:
        return self.steps[0].result if self.steps else None


@dataclass(frozen=True, slots=True)
class SeenMove:
    move: Move
    negotiator: str
    roll: Result | None
    employer_roll: Result | None
    net_margin: int | None


@dataclass(frozen=True)
class Work:
    """Where a unit stands with its employers."""

    viewer: Viewer
    outfit: Outfit

    @classmethod
    def of_each(cls, viewer: Viewer, outfits: Sequence[Outfit]) -> list["Work"]:
        """In as many queries as one takes."""
        latest = Subquery(Hunt.objects.filter(unit=OuterRef("unit")).order_by("-number").values("number")[:1])
        hunts = Hunt.objects.filter(unit__in=[outfit.unit for outfit in outfits], number=latest)
        deals, last_hunts = deals_of(viewer, outfits), {hunt.unit_id: hunt for hunt in hunts}
        found = [cls(viewer, outfit) for outfit in outfits]
        for each in found:
            vars(each).update(deals=deals[each.outfit.unit.pk], last_hunt=last_hunts.get(each.outfit.unit.pk))
        return found

    @cached_property
    def deals(self) -> list[Deal]:
        return deals_of(self.viewer, [self.outfit])[self.outfit.unit.pk]

    @property
    def running(self) -> list[Deal]:
        return [deal for deal in self.deals if deal.contract.is_active]

    @property
    def offers(self) -> list[Deal]:
        return [deal for deal in reversed(self.deals) if deal.contract.is_offer]

    @property
    def past(self) -> list[Deal]:
        return [deal for deal in self.deals if not (deal.contract.is_offer or deal.contract.is_active)]

    @cached_property
    def last_hunt(self) -> Hunt | None:
        return self.outfit.unit.hunts.order_by("-number").first()

    @property
    def looked_this_month(self) -> bool:
        return self.last_hunt is not None and not months_between(self.last_hunt.date, self.outfit.unit.campaign.date)

    @property
    def may_look(self) -> bool:
        """By the rules."""
        return not (self.running or self.looked_this_month)

    @property
    def may_act(self) -> bool:
        return self.viewer.right(self.outfit.unit) >= Right.PLAY

    @property
    def phrase(self) -> str:
        if self.running:
            return _under(self.running[0].contract)
        return _between(self.last_hunt.hall if self.last_hunt else None)


def situation_of(viewer: Viewer, unit: Unit) -> str:
    """Such as "Galatea · between contracts". It is in every page's heading, so it reads no roster."""
    if running := unit.contracts.filter(seen_contracts(viewer), status=Status.ACTIVE).order_by("-number").first():
        return _under(running)
    return _between(unit.hunts.order_by("-number").values_list("hall", flat=True).first())


def _under(contract: Contract) -> str:
    return f"under contract to {contract.client}"


def _between(hall: str | None) -> str:
    return f"{hall} · between contracts" if hall and hall != NO_HALL.name else "between contracts"


def seen_hunt(viewer: Viewer, hunt: Hunt) -> SeenHunt:
    """For a row of `HUNTS`."""

    def shown(steps: list[Step]) -> list[Step]:
        return [replace(step, result=speakers.shown_to(viewer, hunt.leader, step.result)) for step in steps]

    by_gm = viewer.runs(hunt.unit.campaign_id)
    leads = [
        SeenLead(lead.contract, shown(unpacked_steps(lead.steps)), _other_mission(lead))
        for lead in hunt.leads.all()
        if not lead.contract.archived and (by_gm or not lead.contract.hidden)
    ]
    return SeenHunt(hunt, shown(unpacked_steps(hunt.steps)), leads)


def seen_moves(table: Bargaining) -> list[SeenMove]:
    viewer, by_gm = table.viewer, table.by_gm
    return [
        SeenMove(
            move,
            _negotiator(viewer, move),
            speakers.shown_to(viewer, move.negotiator, unpacked(move.roll)),
            unpacked(move.secret_roll) if by_gm else None,
            move.secret_margin if by_gm else None,
        )
        for move in table.moves
    ]


def _other_mission(lead: Lead) -> Mission | None:
    if lead.contract.is_offer and lead.contract.mission in lead.missions:
        return next((MISSIONS[key] for key in lead.missions if key != lead.contract.mission), None)
    return None


def _negotiator(viewer: Viewer, move: Move) -> str:
    if move.hired:
        return f"Hired negotiator, {move.hired}"
    return str(known(viewer, move.negotiator) or "")
