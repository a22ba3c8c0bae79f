"""A machine's name, design and crew, and corrections to its damage."""

from collections.abc import Collection, Mapping
from typing import Any
from uuid import UUID

from campaigns.hangar import selectors
from campaigns.hangar.services import sheets
from campaigns.hangar.services.steps import (
    afresh,
    editing_stall,
    require_no_warchest,
    require_off_the_field,
    review_gain,
    set_berth,
    tell,
)
from campaigns.hangar.stall import Stall
from characters.identity import selectors as characters
from characters.identity.models import Character
from combat.designs import choosing
from combat.machines.models import Machine
from combat.machines.rules.condition import Condition, Loss
from combat.machines.scars import save_conditions
from combat.machines.selectors import crew_of, may_read_skills
from combat.megamek.services.matching import give_design
from core.access.claims import Right
from core.advice import note
from core.errors import Conflict, Forbidden, Invalid
from core.journal.change import Change
from core.journal.reports import Report
from core.outcome import Done
from core.records import differing, named, with_search_name
from core.rulebook import names
from core.users.models import User

FIELDS = {Loss.DAMAGE: "damage", Loss.CRITICAL: "criticals", Loss.SHOTS: "shots_spent"}


def edit(*, actor: User, machine_id: UUID, vehicle_id: UUID | None = None, **values: Any) -> Done[Machine]:
    """Rename a machine, change its crew, match it with a design or tie it to a vehicle on a sheet."""
    with editing_stall(actor, machine_id, pilot_too=True) as (change, stall):
        machine, worth = stall.machine, stall.worth
        if "design" in values:
            values["design"] = choosing.chosen(change, values["design"])
        changed = differing(machine, values)
        if changed.keys() - {"name"} and not change.by_gm:
            require_no_warchest(machine)
        if "secret" in changed:
            change.viewer.require(machine.campaign, Right.RUN)
        if (vehicle_id or changed.keys() & {"pilot_id", "design"}) and not selectors.keeps(change.viewer, stall):
            raise Forbidden("Only its owner or a GM can change its pilot, design or vehicle.")
        if "pilot_id" in changed:
            changed["pilot"] = chosen_pilot(change, machine.campaign_id, changed.pop("pilot_id"))
            changed.setdefault("crew_hits", 0)  # the last pilot's go with them
        if "design" in changed:
            require_off_the_field(machine)
            give_design(change, machine, changed["design"])
        change.update(machine, **with_search_name(changed))
        if vehicle_id:
            _tie(change, stall, vehicle_id)
        elif "name" in changed and stall.vehicle:
            change.update(stall.vehicle, **named(machine.name))
        _review_edit(change, machine, changed, worth)
        if change.wrote:
            tell(
                change,
                stall,
                f"{machine} is now of the design {machine.design}" if "design" in changed else f"Edited {machine}",
            )
    return change.done(machine)


def set_condition(*, actor: User, machine_id: UUID, **losses: Mapping[str, int]) -> Done[Machine]:
    """Set damage, criticals or spent shots by hand, at no cost. What is left out stays as it is."""
    with editing_stall(actor, machine_id, pilot_too=True) as (change, stall):
        machine, condition, lines = stall.machine, matched(stall), []
        for loss, field in FIELDS.items():
            for key, amount in losses.get(field, {}).items():
                _require_room(condition, loss, key, amount)
                if amount != (was := condition.lost(loss, key)):
                    if amount < was and not change.by_gm:
                        require_no_warchest(machine)
                    place = condition.parts[key].name if key in condition.parts else key.replace("_", " ").capitalize()
                    lines.append(f"{place}: {field.replace('_', ' ')} from {was} to {amount}")
                    condition = condition.having(loss, key, amount)
        if lines:
            save_conditions(change, {machine: condition})
            review_gain(
                change, stall, stall.worth_in(condition) - stall.worth_in(matched(stall)), f"Mending {machine} by hand"
            )
            tell(change, stall, Report(f"Changed the record of {machine} by hand", lines=tuple(lines)))
    return change.done(machine)


def matched(stall: Stall) -> Condition:
    if stall.condition is None:
        raise Conflict(f"{stall.machine} has no design yet. Match it with one first.")
    return stall.condition


def chosen_pilot(change: Change, campaign_id: UUID, pilot_id: UUID | None) -> Character | None:
    if pilot_id is None:
        return None
    pilot = characters.chosen(characters.visible(change.viewer).filter(campaign=campaign_id), pilot_id, "pilot")
    if pilot.is_npc and change.viewer.right(pilot) < Right.PLAY:
        raise Forbidden(f"Only a GM can put {pilot} at the controls.")
    change.rely_on(pilot)
    return pilot


def review_crew(change: Change, machine: Machine) -> None:
    if machine.pilot and may_read_skills(change.viewer, machine) and crew_of(machine).untrained:
        change.warn(note("Pilot", f"{machine.pilot} lacks a skill for {machine}, and counts as Green in it."))


def _review_edit(change: Change, machine: Machine, changed: Collection[str], old_worth: int) -> None:
    if "design" in changed:
        stall = afresh(machine)
        review_gain(change, stall, stall.worth - old_worth, f"The new design of {machine}")
        if stall.vehicle and not stall.vehicle.archived:
            sheets.review(change, stall, stall.vehicle)
    if "pilot" in changed or "design" in changed:
        review_crew(change, machine)


def _tie(change: Change, stall: Stall, vehicle_id: UUID) -> None:
    machine = stall.machine
    if stall.vehicle and (stall.repossessed or not stall.vehicle.archived):
        raise Invalid(f"{machine} is on a sheet already.", field="vehicle")
    vehicle = sheets.chosen_vehicle(change, machine.campaign_id, vehicle_id)
    if machine.owner and machine.owner != vehicle.character:
        raise Invalid(f"{machine} belongs to {machine.owner}, and that is on another sheet.", field="vehicle")
    set_berth(change, stall, vehicle=vehicle)
    sheets.review(change, stall, vehicle)


def _require_room(condition: Condition, loss: Loss, key: str, amount: int) -> None:
    field, most = f"{FIELDS[loss]}.{key}", condition.most(loss, key)
    if not most:
        places = [str(place) for place in (*condition.plates, *condition.parts) if condition.most(loss, place)]
        raise Invalid(names.unknown("place", key, places).message, field=field)
    if amount > most:
        raise Invalid(f"It must be from 0 to {most}.", field=field)
