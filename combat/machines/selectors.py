from collections.abc import Iterable
from uuid import UUID

from django.db.models import Q, QuerySet, prefetch_related_objects

from characters.identity.models import Character
from characters.stats.selectors import PROFILE_PARTS, profile_of
from combat.designs.rules.blueprint import Layout
from combat.machines.models import Machine
from combat.machines.rules.crew import Crew, skilled_crew, typed_crew
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import Advice, breach
from core.errors import Invalid
from core.spelling import long_date

UNSEEN_PILOT = "Unknown pilot"
JOINED = ("campaign", "design", "owner", "pilot__campaign", "pilot__vitals")

MACHINES = Machine.objects.select_related(*JOINED).prefetch_related("scars").order_by("search_name", "pk")


def machine_parts(path: str) -> list[str]:
    """What to prefetch for rows that lead to a machine by a `path` such as "machine__"."""
    return [f"{path}{part}" for part in (*JOINED, "scars")]


def seen(viewer: Viewer, path: str = "") -> Q:
    """The filter that agrees with `Machine.claim`, deleted machines included."""
    campaign = f"{path}campaign"
    piloted = viewer.visible(campaign=campaign, owner=f"{path}pilot__owner", public=Q((f"{path}secret", False)))
    return piloted | viewer.visible(campaign=campaign, owner=f"{path}owner__owner") & Q((f"{path}pilot__owner", None))


def visible(viewer: Viewer, rows: QuerySet[Machine] = MACHINES) -> QuerySet[Machine]:
    return rows.filter(seen(viewer), archived=False)


def chosen(viewer: Viewer, campaign_id: UUID, machine_id: UUID, field: str = "machine") -> Machine:
    if found := visible(viewer).filter(campaign=campaign_id, pk=machine_id).first():
        return found
    raise Invalid("There is no such machine in this campaign.", field=field)


def crews_of(machines: Iterable[Machine]) -> dict[UUID, Crew]:
    """By machine. The pilots' skills are read together, and not at all if no machine has a pilot."""
    rows = list(machines)
    prefetch_related_objects([machine.pilot for machine in rows if machine.pilot], *PROFILE_PARTS)
    return {machine.pk: _crew(machine) for machine in rows}


def crew_of(machine: Machine) -> Crew:
    return crews_of([machine])[machine.pk]


def may_read_skills(viewer: Viewer, machine: Machine) -> bool:
    """An ability's terms come from the pilot's sheet, and are as private as that is."""
    return machine.pilot is None or viewer.right(machine.pilot, archived=True) >= Right.PLAY


def unreadiness(machine: Machine) -> list[Advice]:
    """What to say when it is fielded."""
    if machine.in_shop_until is None:
        return []
    until = long_date(machine.in_shop_until)
    return [breach("Repairs", f"{machine} is in the shop until {until}, and fights with that work undone.")]


def public_name(pilot: Character) -> str:
    return pilot.name if pilot.claim().public else UNSEEN_PILOT


def _crew(machine: Machine) -> Crew:
    if machine.pilot is None or machine.pilot.archived:
        return typed_crew(machine.crew_name, machine.gunnery, machine.piloting)
    layout = Layout(machine.design.layout) if machine.design else Layout.BIPED
    return skilled_crew(public_name(machine.pilot), profile_of(machine.pilot), layout)
