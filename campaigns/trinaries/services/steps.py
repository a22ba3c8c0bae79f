"""What every change to a force shares."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from campaigns.trinaries import selectors
from campaigns.trinaries.force import Force
from campaigns.trinaries.models import Trinary
from combat.machines.models import Machine
from core.access.claims import Right
from core.errors import Forbidden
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
        yield change, force


def require_building(change: Change, force: Force) -> None:
    if not (force.building or change.by_gm):
        raise Forbidden(f"{force.trinary} has mustered, so only a GM can change how it was built.")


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
