"""Swapping, recharging and draining power packs, and switching what runs on them."""

from decimal import Decimal
from uuid import UUID

from characters.gear.models import Gear
from characters.gear.parcels import deliver, set_apart
from characters.gear.rules import power
from characters.gear.rules.book import Item
from characters.gear.rules.house import RECHARGE_RATE
from characters.gear.rules.kit import Possession
from characters.gear.rules.power import Power
from characters.gear.services import add, editing_gear
from characters.identity.services import advise, tell
from characters.munitions.selectors import Source, sources_of
from core.advice import note
from core.errors import Conflict, Invalid
from core.journal.change import Change
from core.outcome import Done
from core.spelling import number
from core.users.models import User


def swap(*, actor: User, gear_id: UUID, pack_id: UUID) -> Done[Gear]:
    """Fit one of its owner's spare packs. The old one joins their gear, with what charge it has left."""
    with editing_gear(actor, gear_id) as (change, gear, held):
        old = _power_of(held)
        if not (old.pack and gear.quantity):
            raise Conflict(f"{gear.name} takes no power pack.")
        new = _source(change, gear, pack_id, "pack")
        if not new.movable:
            raise Invalid(f"The battery of {new.gear.name} is built in. Recharge from it instead.", field="pack")
        if new.power.full < old.per_shot:
            text = f"A shot takes {old.per_shot} points, and {new.gear.name} holds {new.power.full}."
            raise Invalid(text, field="pack")
        set_apart(change, gear)
        paid, usual = _take_one(change, new.gear), power.usual_pack(held.item, change.house)
        key = "" if new.gear.item_key == usual.key else new.gear.item_key
        taken_out = min(gear.paid, old.pack.cost)  # so that putting the item back does not leave a free pack
        change.update(gear, pack_key=key, paid=gear.paid + paid - taken_out)
        change.update(gear, **gear.power_values(new.power.left))
        charge = None if old.left == old.full else old.left
        add(change, gear.character, old.pack, equipped=False, paid=taken_out, charge=charge)
        tell(change, gear.character, f"{gear.character} fits {gear.name} with a {new.gear.name}")
    return change.done(gear)


def recharge(*, actor: User, gear_id: UUID, battery_id: UUID | None = None, hours: int | None = None) -> Done[Gear]:
    """Charge from a battery that its owner has, or else from a recharger: until full, or for so many `hours`."""
    with editing_gear(actor, gear_id) as (change, gear, held):
        now = _power_of(held)
        if not (gained := now.full - now.left) or not gear.quantity:
            raise Conflict(f"{gear.name} is fully charged.")
        if battery_id:
            gained = _draw_from(change, gear, _source(change, gear, battery_id, "battery"), gained)
        else:
            rate = change.house[RECHARGE_RATE]
            gained = min(gained, rate * hours) if hours else gained
            taken = (Decimal(gained) / rate).quantize(Decimal("0.1"), "ROUND_UP")
            change.warn(note("Power", f"That takes {number(taken)} h on a recharger, at {rate} points an hour."))
        line = _set_points(change, gear, held.item, now.left + gained)
        tell(change, gear.character, f"{gear.character} recharges {gear.name} to {now.left + gained} of {now.full}")
    return change.done(line)


def run(*, actor: User, gear_id: UUID, minutes: int = 0, hours: int = 0, uses: int = 0) -> Done[Gear]:
    """Take off the power for a time of running, or for uses and shots that were not rolled here."""
    with editing_gear(actor, gear_id) as (change, gear, held):
        now, minutes = _power_of(held), minutes + 60 * hours
        if not (minutes or uses):
            raise Invalid("Say for how long, or how many times, it was used.")
        if minutes and not now.per_hour:
            raise Invalid(f"{gear.name} draws no power by time.", field="hours" if hours else "minutes")
        if uses and not (now.per_use or now.per_shot):
            raise Invalid(f"{gear.name} draws no power by use.", field="uses")
        if (points := now.drain(minutes=minutes, uses=uses)) > now.left:
            change.warn(note("Power", f"That takes {points:,} points, so {gear.name} runs flat before the end."))
        if now.left:
            set_apart(change, gear)
        change.update(gear, **gear.power_values(now.left - points))
        if change.wrote:
            left = max(0, now.left - points)
            tell(change, gear.character, f"{gear.character} runs {gear.name} down to {left} of {now.full}")
    return change.done(gear)


def switch(*, actor: User, gear_id: UUID, on: bool) -> Done[Gear]:
    """Switch a device on or off. While it is off it draws no power, and does nothing that needs any."""
    with editing_gear(actor, gear_id) as (change, gear, held):
        if not power.has_switch(held.item):
            raise Conflict(f"{gear.name} has no switch.")
        if on and _power_of(held).flat:
            raise Conflict(f"{gear.name} has no power. Recharge it, or fit another pack.")
        if on != gear.switched_off:
            raise Conflict(f"{gear.name} is already {'on' if on else 'off'}.")
        change.update(gear, switched_off=not on)
        tell(change, gear.character, f"{gear.character} switches {gear.name} {'on' if on else 'off'}")
    return change.done(gear)


def _power_of(held: Possession) -> Power:
    if held.power is None:
        raise Conflict(f"{held.name} uses no power.")
    return held.power


def _source(change: Change, gear: Gear, source_id: UUID, field: str) -> Source:
    others = (each for each in sources_of(gear.character) if each.gear.pk != gear.pk)
    source = next((each for each in others if each.gear.pk == source_id), None)
    if source is None:
        raise Invalid(f"{gear.character} has no such pack or battery with any charge.", field=field)
    if source.gear.stowed and not gear.stowed:
        advise(change, gear.character, note("Power", f"{source.gear.name} was stowed, and had to be fetched."))
    return source


def _draw_from(change: Change, gear: Gear, source: Source, wanted: int) -> int:
    if source.movable:
        raise Invalid(f"{source.gear.name} is a pack. Swap it in instead.", field="battery")
    points = min(wanted, source.power.left)
    change.update(source.gear, **source.gear.power_values(source.power.left - points))
    return points


def _set_points(change: Change, gear: Gear, item: Item, points: int) -> Gear:
    """Of a stack only one is charged. A pack then joins any others that have as much."""
    values = gear.power_values(points)
    if not power.is_pack(item, change.house):
        set_apart(change, gear)
        change.update(gear, **values)
        return gear
    return deliver(change, gear, gear.character, quantity=1, stowed=gear.stowed, paid=_take_one(change, gear), **values)


def _take_one(change: Change, line: Gear) -> int:
    """Returns what was paid for it."""
    left, paid = line.quantity - 1, line.paid_for(1)
    change.update(line, quantity=left, paid=line.paid - paid, archived=not left)
    return paid
