from collections.abc import Sequence
from typing import Any, TypeVar

from combat.battlelords.fighters.models import Battlelord, BattlelordWeapon
from core.journal.change import Change
from core.records import Record, named

R = TypeVar("R", bound=Record)

PARTS = ("skills", "survivals", "weapons", "armor", "matrices")
FRESH = {
    "owner_id": None,
    "damage": 0,
    "temporary_damage": 0,
    "odd_blows": 0,
    "power_points_spent": 0,
    "unconscious": False,
    "dead": False,
    "injected_on": None,
}


def save_copies(change: Change, original: Battlelord, names: Sequence[str], *, hidden: bool) -> list[Battlelord]:
    """The GM's own: unhurt, rested and fully loaded. `original` is a row of `FIGHTERS`."""
    copies = [_twin(original, hidden=hidden, **FRESH, **named(name)) for name in names]
    change.create_all(copies)
    for part in PARTS:
        change.create_all([_twin(row, fighter_id=copy.pk) for copy in copies for row in getattr(original, part).all()])
    return copies


def _twin(row: R, **changes: Any) -> R:
    kept = {
        each.attname: getattr(row, each.attname)
        for each in row._meta.concrete_fields
        if each.name not in ("id", "version")
    }
    if isinstance(row, BattlelordWeapon):
        kept |= {"rounds": row.quantity, "fault": ""}
    return type(row)(**kept | changes)
