"""The places pinned on a map."""

from typing import Any
from uuid import UUID

from campaigns.links import texts
from campaigns.links.kinds import Scope
from campaigns.maps.models import Pin
from campaigns.maps.rules.legend import PinKind
from campaigns.maps.selectors import PINS
from campaigns.maps.services.surface import mapping
from core.access.claims import Right
from core.errors import Invalid
from core.journal.change import editing
from core.outcome import Done
from core.records import differing, named, with_search_name
from core.users.models import User

MOST_PINS = 300


def place(
    *,
    actor: User,
    planet_id: UUID,
    cell: str,
    name: str,
    kind: PinKind | None = None,
    note: str = "",
    secret: bool = True,
) -> Done[Pin]:
    """Pin a place on a planet's map. It starts secret."""
    with mapping(actor, planet_id) as (change, planet):
        if Pin.objects.filter(planet=planet, archived=False).count() >= MOST_PINS:
            raise Invalid(f"A map holds at most {MOST_PINS} pins.")
        note = texts.to_store(Scope(change.viewer, change.campaign), note)
        pin = Pin(planet=planet, cell=cell, kind=kind.key if kind else "site", note=note, secret=secret, **named(name))
        pin.search_text = texts.searchable_text(name, note)
        change.create(pin)
        change.describe(f"{pin} is pinned at {cell} on {planet}")
    return change.done(pin)


def edit(*, actor: User, pin_id: UUID, kind: PinKind | None = None, **values: Any) -> Done[Pin]:
    """Move a pin to another `cell`, share it, or change what it says."""
    with editing(actor, PINS, pin_id, Right.RUN) as (change, pin):
        if kind:
            values["kind"] = kind.key
        if "note" in values:
            values["note"] = texts.to_store(Scope(change.viewer, change.campaign), values["note"], pin.note)
        if changes := differing(pin, values):
            change.update(pin, **with_search_name(changes))
            change.update(pin, search_text=texts.searchable_text(pin.name, pin.note))
            change.describe(f"{pin} on {pin.planet} {_what_became_of(pin, set(changes))}")
    return change.done(pin)


def remove(*, actor: User, pin_id: UUID) -> Done[Pin]:
    """Take a pin off its map."""
    with editing(actor, PINS, pin_id, Right.RUN) as (change, pin):
        change.update(pin, archived=True)
        change.describe(f"{pin} is taken off the map of {pin.planet}")
    return change.done(pin)


def _what_became_of(pin: Pin, changed: set[str]) -> str:
    if changed == {"cell"}:
        return f"moves to {pin.cell}"
    if changed == {"secret"}:
        return "is made secret" if pin.secret else "is shared"
    return "is edited"
