"""The steps that keep riders and their mount together, inside another service's change."""

from collections.abc import Iterable

from combat.encounters.models import Combatant
from combat.encounters.selectors import Scene, Seat
from combat.encounters.services import marks
from combat.fighters.rules.stance import MOUNTED, Status
from core.journal.change import Change

PLACE = ("x_m", "y_m", "elevation_m")
TRAVEL = (*PLACE, "gait", "moved_m", "mp_spent", "risen_m", "cover")
ORDER = ("initiative", "tie_break")


def join(change: Change, rider: Seat, mount: Seat) -> None:
    """The rider goes to the mount's place, and both take the initiative of whoever holds the reins."""
    steed = mount.combatant
    ties = (mark for each in steed.riders for mark in each.marks.all() if mark.key == MOUNTED)
    marks.put(change, rider, Status("Mounted", MOUNTED, max((tie.value for tie in ties), default=0) + 1, steed.pk))
    rider.combatant.mount, steed.riders = steed, (*steed.riders, rider.combatant)
    share(change, steed if steed.spot else steed.team[0], PLACE[:2])
    share(change, steed, PLACE[2:])
    share(change, steed.team[0], ORDER)
    rider.refresh()


def leave(change: Change, rider: Seat) -> None:
    """Also for a mount or vehicle that is not in the fight."""
    if mount := rider.combatant.mount:
        mount.riders = tuple(each for each in mount.riders if each != rider.combatant)
        rider.combatant.mount = None
    marks.lift(change, rider, MOUNTED)


def share(change: Change, source: Combatant, columns: Iterable[str]) -> None:
    values = {name: getattr(source, name) for name in columns}
    change.update_all((each, values) for each in source.team if each != source)


def carry(change: Change, scene: Scene, moved: Seat, columns: Iterable[str] = TRAVEL) -> None:
    """After one of a team has moved, bring the others along."""
    share(change, moved.combatant, columns)
    for seat in scene.seats:
        if seat is not moved and seat.combatant in moved.combatant.team:
            seat.restance()
