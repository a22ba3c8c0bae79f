"""The steps that put a status on a combatant and lift it, inside another service's change."""

from dataclasses import asdict

from combat.encounters.models import Mark
from combat.encounters.selectors import Seat
from combat.fighters.rules.stance import Status
from core.journal.change import Change


def put(change: Change, seat: Seat, status: Status) -> None:
    """It replaces any of the same key. Players read its name, so that must not name anyone."""
    if status.key:
        lift(change, seat, status.key)
    values = {name: value for name, value in asdict(status).items() if name != "id"}
    change.create(Mark(combatant=seat.combatant, **values))
    seat.refresh()


def lift(change: Change, seat: Seat, *keys: str) -> None:
    if marks := [mark for mark in seat.combatant.marks.all() if mark.key in keys]:
        change.delete_all(marks)
        seat.refresh()
