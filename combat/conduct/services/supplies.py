"""Power in a fight: a fresh pack, and the switch of a weapon."""

from uuid import UUID

from characters.munitions.services import packs
from combat.encounters.selectors import Seat
from combat.personal.rules.budget import Cost
from combat.personal.services.acting import Acted, acting, tell_table
from core.errors import Invalid
from core.outcome import Done
from core.users.models import User


def swap_pack(*, actor: User, encounter_id: UUID, combatant_id: UUID, gear_id: UUID, pack_id: UUID) -> Done[Acted]:
    """A Simple action, as reloading is, that fits a spare power pack."""
    with acting(actor, encounter_id, combatant_id, Cost.SIMPLE) as (change, scene, seat):
        _require_carried(seat, gear=gear_id, pack=pack_id)
        packs.swap(actor=actor, gear_id=gear_id, pack_id=pack_id)
        report = tell_table(change, scene, [seat], f"{seat.name} changes a power pack")
    return change.done(Acted(report))


def switch(*, actor: User, encounter_id: UUID, combatant_id: UUID, gear_id: UUID, on: bool) -> Done[Acted]:
    """A Simple action that switches a shock staff or the like on or off."""
    with acting(actor, encounter_id, combatant_id, Cost.SIMPLE) as (change, scene, seat):
        _require_carried(seat, gear=gear_id)
        gear = packs.switch(actor=actor, gear_id=gear_id, on=on).value
        report = tell_table(change, scene, [seat], f"{seat.name} switches {gear.name} {'on' if on else 'off'}")
    return change.done(Acted(report))


def _require_carried(seat: Seat, **ids: UUID) -> None:
    carried = {each.pk for each in seat.combatant.character.gear.all() if not (each.stowed or each.archived)}
    for field, gear_id in ids.items():
        if gear_id not in carried:
            raise Invalid(f"{seat.name} carries no such item.", field=field)
