"""What every change to a force shares."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from campaigns.trinaries import selectors
from campaigns.trinaries.force import Force
from campaigns.trinaries.models import Point, Trinary
from combat.machines.models import Machine
from core.access.claims import Right
from core.advice import Kind
from core.errors import Forbidden, Invalid
from core.journal.change import Change, editing
from core.users.models import User


@contextmanager
def editing_force(actor: User, trinary_id: UUID, need: Right = Right.PLAY) -> Iterator[tuple[Change, Force]]:
    with editing(actor, selectors.FORCES, trinary_id, need) as (change, trinary):
        yield change, selectors.force_of(trinary)


@contextmanager
def building_force(actor: User, trinary_id: UUID) -> Iterator[tuple[Change, Force]]:
    with editing_force(actor, trinary_id) as (change, force):
        require_building(change, force)
        with review(change, force):
            yield change, force


@contextmanager
def review(change: Change, force: Force) -> Iterator[None]:
    """Say which rules the block breaks. Mustering is the GM's check on a force, so after it a breach needs the GM."""
    known = list(force.problems)
    yield
    if change.wrote:
        problems = rate_crews(change, force.trinary).problems
        breaches = [each for each in problems if each.kind is Kind.BREACH and each not in known]
        if breaches and force.trinary.mustered and not change.by_gm:
            raise Forbidden(f"That needs the GM. {breaches[0]}")
        change.warn(*breaches)


def point_in(force: Force, point_id: UUID, field: str = "point") -> Point:
    if point := next((each for each in force.points if each.pk == point_id), None):
        return point
    raise Invalid(f"{force.trinary} has no such Point.", field=field)


def require_building(change: Change, force: Force) -> None:
    if not (force.building or change.by_gm):
        raise Forbidden(f"{force.trinary} has mustered, so only a GM can change how it was built.")
    require_no_bids(change, force)


def require_no_bids(change: Change, force: Force) -> None:
    """A force from paper and a new Avatar stay open until their first game, which begins with its bidding."""
    seats = force.trinary.seats.filter(match__mission__archived=False, match__mission__over=False)
    if not change.by_gm and seats.filter(match__bids__isnull=False, match__result=None).exists():
        raise Forbidden(f"Bids have been made at the table of {force.trinary}, so only a GM can change it now.")


def rate_crews(change: Change, trinary: Trinary) -> Force:
    """Give the hangar's machines the league's crews. Call it after changing an Avatar, a post or a machine."""
    force = selectors.reread(trinary)
    crewed = {each.machine_id: each for each in reversed(force.elements) if each.machine_id}
    updates = []
    for machine in Machine.objects.filter(pk__in=crewed):
        element = crewed[machine.pk]
        gunnery, piloting = force.skills(element)
        crew = {"gunnery": gunnery, "piloting": piloting or gunnery, "crew_name": force.crew_name(element)}
        updates.append((machine, {**crew, "keeper": force.trinary.player}))
    change.update_all(updates)
    return force
