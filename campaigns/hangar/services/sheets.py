"""Keeping a machine in step with its line among a character's vehicles, which the Vehicle trait and loans go by."""

from uuid import UUID

from campaigns.hangar import selectors
from campaigns.hangar.rules.sheet import answers_to, vehicle_class
from campaigns.hangar.services.steps import object_to, set_berth
from campaigns.hangar.stall import Stall
from characters.assets.models import Vehicle
from characters.assets.rules.vehicles import Tenure
from characters.assets.services import vehicles
from combat.machines.models import Machine
from core.errors import Invalid
from core.journal.change import Change


def chosen_vehicle(change: Change, campaign_id: UUID, vehicle_id: UUID) -> Vehicle:
    if vehicle := selectors.unlinked_vehicles(change.viewer, campaign_id).filter(pk=vehicle_id).first():
        change.rely_on(vehicle)
        return vehicle
    raise Invalid("That is no 'Mech or vehicle on a sheet of yours, or it has a machine already.", field="vehicle")


def enter(change: Change, machine: Machine) -> Vehicle | None:
    """Add a character's new machine to their sheet."""
    blueprint = machine.design.blueprint if machine.design else None
    if not (machine.owner and blueprint and (found := vehicle_class(blueprint.kind, blueprint.tons))):
        return None
    kind, weight = found
    details = {"type": kind.key, "weight": weight.value, "tenure": Tenure.OWNED.value, "clan_tech": blueprint.clan}
    return vehicles.record(change, machine.owner, machine.name, details)


def review(change: Change, stall: Stall, vehicle: Vehicle) -> None:
    """The sheet's line is what the Vehicle trait paid for, so the design should be of that sort."""
    if (design := stall.machine.design) is None:
        return
    blueprint, sort = design.blueprint, vehicle.machine
    if not answers_to(sort, blueprint.kind, blueprint.tons, clan=blueprint.clan):
        object_to(change, stall, f"The sheet's line for {vehicle} ({sort.sort}) does not fit the {design}.")


def strike(change: Change, stall: Stall, *, unlink: bool = False) -> None:
    if stall.vehicle and not stall.vehicle.archived:
        vehicles.give_up(change, stall.vehicle)
    if unlink and stall.vehicle:
        set_berth(change, stall, vehicle=None)
