"""The steps that put a record on a world, inside another service's change."""

from typing import Any
from uuid import UUID

from core.access.models import Campaign
from core.errors import Forbidden
from core.journal.change import Change
from core.places.models import Place, Placed
from core.places.selectors import chosen_place, open_name


def destination(change: Change, place_id: UUID | None) -> Place | None:
    """The world that a request names. Its making cannot be undone while this change stands."""
    if not change.by_gm:
        raise Forbidden("Only a GM can say which world something is on.", field="place")
    if place_id is None:
        return None
    change.rely_on(place := chosen_place(change.viewer, change.campaign_id, place_id))
    return place


def move(change: Change, record: Placed | Campaign, values: dict[str, Any], nowhere: str = "on no world") -> list[str]:
    """Takes any `place_id` out of `values`. Returns what changed, in words that a player may read."""
    if "place_id" not in values:
        return []
    place = destination(change, values.pop("place_id"))
    if record.place_id == (place.pk if place else None):
        return []
    change.update(record, place=place)
    return [f"now on {open_name(place)}" if place else f"now {nowhere}"]
