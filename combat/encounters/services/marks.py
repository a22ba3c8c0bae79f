"""The steps that put a status on a combatant and lift it, inside another service's change."""

from collections.abc import Sequence
from dataclasses import asdict

from django.db.models import Q

from combat.encounters import loading
from combat.encounters.models import Combatant, Mark
from combat.encounters.selectors import Seat
from combat.fighters.rules.stance import HELD, HOLDING, Status
from core.journal.change import Change
from core.records import with_search_name


def put(change: Change, seat: Seat, status: Status) -> None:
    """It replaces any of the same key. Players read its name, so that must not name anyone."""
    if status.key:
        lift(change, seat, status.key)
    add(change, seat, status)


def add(change: Change, seat: Seat, status: Status) -> None:
    """Beside any of the same key."""
    change.create(_mark(seat, status))
    seat.refresh()


def put_all(change: Change, placed: Sequence[tuple[Seat, Status | None]], *replacing: str) -> None:
    """For a crowd at once: each loses those of the keys in `replacing`, and gains its status if it has one."""
    change.delete_all([mark for seat, _ in placed for mark in seat.combatant.marks.all() if mark.key in replacing])
    change.create_all([_mark(seat, status) for seat, status in placed if status])
    for seat, _ in placed:
        seat.refresh()
    loading.prefetch([seat.combatant for seat, _ in placed])


def _mark(seat: Seat, status: Status) -> Mark:
    values = {name: value for name, value in asdict(status).items() if name != "id"}
    return Mark(combatant=seat.combatant, **with_search_name(values))


def lift(change: Change, seat: Seat, *keys: str) -> None:
    if marks := [mark for mark in seat.combatant.marks.all() if mark.key in keys]:
        change.delete_all(marks)
        seat.refresh()


def drop(change: Change, seat: Seat, status: Status) -> None:
    change.delete_all([mark for mark in seat.combatant.marks.all() if mark.pk == status.id])
    seat.refresh()


def end_holds(change: Change, combatants: Sequence[Combatant]) -> None:
    """Both ends of every hold that those who are down were part of."""
    if combatants:
        holds = Mark.objects.filter(Q(combatant__in=combatants) | Q(other__in=combatants), key__in=(HOLDING, HELD))
        change.delete_all(list(holds))


def end_own_hold(change: Change, holder: Combatant) -> None:
    change.delete_all(list(Mark.objects.filter(Q(combatant=holder, key=HOLDING) | Q(other=holder, key=HELD))))
