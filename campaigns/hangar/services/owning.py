"""Getting machines, and parting with them."""

from typing import Any
from uuid import UUID

from campaigns.hangar import selectors
from campaigns.hangar.models import Berth
from campaigns.hangar.services import sheets
from campaigns.hangar.services.running import chosen_pilot, review_crew
from campaigns.hangar.services.steps import (
    afresh,
    chosen_unit,
    editing_stall,
    object_to,
    post,
    require_no_warchest,
    require_off_the_field,
    review_gain,
    set_berth,
    tell,
)
from campaigns.hangar.stall import Stall
from campaigns.units.models import Unit
from characters.identity import selectors as characters
from characters.identity.models import Character
from combat.designs import choosing
from combat.machines.models import Machine
from combat.machines.services import commission
from core.access.claims import Right
from core.advice import note
from core.errors import Conflict, Forbidden, Invalid
from core.journal.change import Change, adding_to
from core.ledger.models import Category
from core.outcome import Done
from core.spelling import money
from core.users.models import User


def add_several(
    *,
    actor: User,
    campaign_id: UUID,
    design: str,
    count: int = 1,
    name: str = "",
    owner_id: UUID | None = None,
    unit_id: UUID | None = None,
    pilot_id: UUID | None = None,
    vehicle_id: UUID | None = None,
    paid: int = 0,
    secret: bool | None = None,
    **crew: Any,
) -> Done[list[Machine]]:
    """Make machines of one design for a character, a unit or, as GM, nobody. Nobody's start secret."""
    if count > 1 and (pilot_id or vehicle_id):
        raise Invalid("A pilot, or a vehicle on a sheet, goes with one machine only.", field="count")
    with adding_to(actor, campaign_id, Right.VIEW) as change:
        model, (owner, unit) = choosing.chosen(change, design), _holder(change, campaign_id, owner_id, unit_id)
        pilot = chosen_pilot(change, campaign_id, pilot_id)
        if vehicle := vehicle_id and sheets.chosen_vehicle(change, campaign_id, vehicle_id):
            if owner and owner != vehicle.character:
                raise Invalid(f"{vehicle} is on the sheet of {vehicle.character}.", field="owner")
            name, pilot, owner = name or vehicle.name, pilot or vehicle.character, None if unit else vehicle.character
        holder = unit or owner
        change.viewer.require(holder or model.campaign, Right.PLAY if holder else Right.RUN)
        if secret and not change.by_gm:
            raise Forbidden("Only a GM can keep a machine secret.")
        if paid and not holder:
            raise Invalid("A machine that is nobody's has nobody to pay for it.", field="paid")
        if secret is None:
            secret = not (unit or (owner and owner.claim().public))
        made = commission(change, model, count, name, owner=owner, pilot=pilot, secret=secret, **crew)
        ties = [Berth(machine=each, unit=unit, vehicle=vehicle or sheets.enter(change, each)) for each in made]
        change.create_all(ties)
        stall, what = Stall(made[0]), f"{count} × {model}" if count > 1 else made[0].name
        post(change, stall, -paid * count, f"Bought {what}", Category.GEAR)
        review_crew(change, made[0])
        if vehicle:
            sheets.review(change, stall, vehicle)
        if unit or not stall.vehicle:  # a sheet judges its own vehicles
            review_gain(change, stall, (stall.new_value - paid) * count, f"Adding {what}")
        tell(change, stall, f"{what} added to the hangar" + (f" for {money(paid * count)} C-bills" if paid else ""))
    return change.done(made)


def add(*, actor: User, **details: Any) -> Done[Machine]:
    """Make a machine for a character, a unit or, as GM, nobody. A character's also goes on their sheet."""
    done = add_several(actor=actor, **details)
    return Done(done.value[0], done.entry, done.warnings)


def transfer(
    *, actor: User, machine_id: UUID, owner_id: UUID | None = None, unit_id: UUID | None = None
) -> Done[Machine]:
    """Hand a machine to a character or a unit, or as GM to nobody. No money passes."""
    with editing_stall(actor, machine_id) as (change, stall):
        machine = stall.machine
        owner, unit = _holder(change, machine.campaign_id, owner_id, unit_id)
        if not (owner or unit or change.by_gm):
            raise Invalid("Choose a character or a unit to hand it to.", field="owner")
        if (owner, unit) != (machine.owner, stall.unit):
            _object_to_parting(change, stall)
            tell(change, hand_over(change, stall, owner, unit), f"{machine} changes hands")
    return change.done(machine)


def hand_over(change: Change, stall: Stall, owner: Character | None, unit: Unit | None) -> Stall:
    machine = stall.machine
    require_no_warchest(machine)
    sheets.strike(change, stall, unlink=True)
    change.update_all((order, {"refundable": False}) for order in stall.orders)
    change.update(machine, owner=owner, secret=machine.secret and not (unit or (owner and owner.claim().public)))
    set_berth(change, stall, unit=unit, vehicle=sheets.enter(change, machine))
    return afresh(machine)


def sell(*, actor: User, machine_id: UUID, price: int | None = None) -> Done[Machine]:
    """Sell a machine, at the house's share of its value unless a price was agreed."""
    with editing_stall(actor, machine_id) as (change, stall):
        machine = stall.machine
        if stall.keeper is None:
            raise Conflict(f"{machine} is nobody's, so there is nobody to pay.")
        if price is None and stall.value is None:
            raise Invalid(f"{machine} has no design to value it by, so name a price.", field="price")
        price = stall.sale_price if price is None else price
        if price > stall.sale_price and not change.by_gm:
            object_to(change, stall, f"{machine} fetches {money(stall.sale_price)}: more takes the GM's word.")
        if machine.owner and not machine.owner.in_play and not change.by_gm:
            object_to(change, stall, f"Selling {machine} before {machine.owner} is in play takes the GM's word.")
        _object_to_parting(change, stall)
        retire(change, stall, cashed=True)
        post(change, stall, price, f"Sold {machine}", Category.GEAR)
        tell(change, stall, f"Sold {machine} for {money(price)} C-bills")
    return change.done(machine)


def archive(*, actor: User, machine_id: UUID) -> Done[Machine]:
    """Delete a machine. Its upkeep stops, and it can be restored as it was."""
    with editing_stall(actor, machine_id) as (change, stall):
        retire(change, stall)
        tell(change, stall, f"Deleted {stall.machine}")
    return change.done(stall.machine)


def retire(change: Change, stall: Stall, *, cashed: bool = False) -> None:
    require_no_warchest(stall.machine)
    require_off_the_field(stall.machine)
    sheets.strike(change, stall)
    change.update(stall.machine, archived=True)
    if cashed:
        set_berth(change, stall, cashed=True)


def restore(*, actor: User, machine_id: UUID) -> Done[Machine]:
    """Bring back a deleted machine. One that was sold or written off takes a GM, and no money is returned."""
    with editing_stall(actor, machine_id, archived=True) as (change, stall):
        machine = stall.machine
        if not machine.archived:
            raise Conflict(f"{machine} is not deleted.")
        if stall.berth and stall.berth.cashed:
            change.viewer.require(machine.campaign, Right.RUN)
            change.update(stall.berth, cashed=False)
            change.warn(note("Hangar", f"Whatever was paid or claimed for {machine} stays in the books."))
        change.update(machine, archived=False)
        if stall.vehicle:
            change.update(stall.vehicle, archived=False)
        tell(change, stall, f"Restored {machine}")
    return change.done(machine)


def _holder(
    change: Change, campaign_id: UUID, owner_id: UUID | None, unit_id: UUID | None
) -> tuple[Character | None, Unit | None]:
    if owner_id and unit_id:
        raise Invalid("A machine belongs to a character or to a unit, not to both.", field="unit")
    owner = characters.chosen(selectors.people(change.viewer, campaign_id), owner_id, "owner") if owner_id else None
    if owner:
        change.rely_on(owner)
    return owner, chosen_unit(change, unit_id) if unit_id else None


def _object_to_parting(change: Change, stall: Stall) -> None:
    machine = stall.machine
    if stall.repossessed and not change.by_gm:
        raise Forbidden(f"A lender holds {machine}, so only a GM can part with it.")
    if stall.on_loan:
        object_to(change, stall, f"{machine} is only assigned or lent, so parting with it takes the GM's word.")
    elif machine.owner and stall.vehicle and stall.vehicle.archived and not change.by_gm:
        object_to(change, stall, f"{machine} was given up or lost on the sheet, so this takes the GM's word.")
