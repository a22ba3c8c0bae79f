"""Recording, losing and replacing machines."""

from typing import Any
from uuid import UUID

from characters.assets.models import Vehicle
from characters.assets.rules import vehicles as rules
from characters.assets.rules.book import MachineType, Weight
from characters.assets.rules.loans import LoanState
from characters.assets.rules.vehicles import Machine
from characters.assets.selectors import VEHICLES, Assets, assets_afresh
from characters.assets.services.outcomes import ROLL_TOPIC, Rolled
from characters.assets.services.traits import bestow, strongest
from characters.gear.rules.book import ITEMS
from characters.gear.services import object_to
from characters.identity.models import Character
from characters.identity.services import advise, editing_character, tell
from characters.legality.rules.vehicles import PARTS, UNITS
from characters.stats.selectors import profile_of
from core.access.claims import Right
from core.advice import breach
from core.dice.checks import Result
from core.dice.roller import TypedDice
from core.errors import Conflict, Invalid
from core.journal.change import Change, editing
from core.journal.reports import Report
from core.outcome import Done
from core.records import differing, named, with_search_name
from core.spelling import signed
from core.users.models import User

MOST_VEHICLES = 50


def add(*, actor: User, character_id: UUID, name: str, type: MachineType, **values: Any) -> Done[Vehicle]:
    """Record a machine that a character is assigned, owns or borrows."""
    with editing_character(actor, character_id) as (change, character):
        vehicle = _record(change, Vehicle(character=character, type=type.key, **named(name), **_stored(change, values)))
        _review_outfit(change, vehicle, eased=vehicle.outfit.legality < UNITS[vehicle.machine.usual_unit].legality)
        machine = _reviewed(change, vehicle)
        tell(change, character, f"{character} has {vehicle}: {_described(machine)}")
    return change.done(vehicle)


def edit(*, actor: User, vehicle_id: UUID, **values: Any) -> Done[Vehicle]:
    """Change what is recorded of a machine."""
    with editing(actor, VEHICLES, vehicle_id, Right.PLAY) as (change, vehicle):
        if "type" in values:
            values["type"] = values["type"].key
        changed, was = differing(vehicle, _stored(change, values)), vehicle.outfit.legality
        change.update(vehicle, **with_search_name(changed))
        _review_outfit(change, vehicle, eased=vehicle.outfit.legality < was)
        if changed:
            machine = vehicle.machine if changed.keys() == {"name"} else _reviewed(change, vehicle)
            tell(change, vehicle.character, f"{vehicle.character} now has {vehicle}: {_described(machine)}")
    return change.done(vehicle)


def remove(*, actor: User, vehicle_id: UUID) -> Done[Vehicle]:
    """Give up a machine. Any loan against it is still owed."""
    with editing(actor, VEHICLES, vehicle_id, Right.PLAY) as (change, vehicle):
        give_up(change, vehicle)
        tell(change, vehicle.character, f"{vehicle.character} no longer has {vehicle}")
    return change.done(vehicle)


def replace(
    *, actor: User, vehicle_id: UUID, name: str = "", heaviest: Weight = Weight.SUPERHEAVY, dice: TypedDice = None
) -> Done[Rolled[Vehicle]]:
    """Lose a machine and be assigned another: of the certified class on 2D6 + Vehicle of 8, and else at random."""
    with editing(actor, VEHICLES, vehicle_id, Right.PLAY) as (change, lost):
        character, kind, roller = lost.character, lost.machine.type, change.roller(dice)
        if not character.in_play:
            raise Conflict(f"{character} is still being built, so simply change the machine.")
        assets = assets_afresh(character)
        check = rules.replacement_check(assets.profile)
        result = Result(check, roller.roll("replacement"))
        if result.success:
            weight, reason = rules.certified(kind, assets.profile), "The certified class"
        else:
            die = roller.single("weight")
            weight, reason = rules.random_class(die, change.house), f"A {die} on the die for a random class"
        given = kind.nearest(min(weight, heaviest, key=lambda each: each.step))
        if not lost.loans.filter(state=LoanState.REPOSSESSED).exists():  # or it could not be bought back
            give_up(change, lost)
        names = named(name or f"Replacement {kind.noun}")
        vehicle = _record(change, Vehicle(character=character, type=kind.key, weight=given, **names))
        lines = (
            f"{reason} is {weight}{'' if given is weight else f', and the nearest to be had is {given}'}.",
            f"Pick the model at equipment rating {assets.equipment_rating.rating}.",
        )
        text = f"{character} loses {lost} and is assigned a replacement: {vehicle.machine.sort}"
        tell(change, character, Report(text, (result,), lines), ROLL_TOPIC)
    return change.done(Rolled(vehicle, (result,)))


def rate(*, actor: User, character_id: UUID, tp: int) -> Done[Assets]:
    """As GM, raise or lower the equipment rating by setting Custom Vehicle. No XP is paid or returned."""
    with editing_character(actor, character_id, Right.RUN) as (change, character):
        profile = profile_of(character)
        if tp != profile.tp("custom-vehicle"):
            bestow(change, character, strongest(profile, "custom-vehicle"), tp, "Equipment rating changed")
            rating = assets_afresh(character).equipment_rating.rating
            tell(change, character, f"{character}: Custom Vehicle {signed(tp)}, for equipment rating {rating}")
    return change.done(assets_afresh(character))


def record(change: Change, character: Character, name: str, columns: dict[str, Any]) -> Vehicle:
    """Add a machine within another service's change, which has judged who may."""
    vehicle = _record(change, Vehicle(character=character, **named(name), **columns))
    _reviewed(change, vehicle)
    return vehicle


def _stored(change: Change, values: dict[str, Any]) -> dict[str, Any]:
    """With the entries of the outfit as their keys."""
    stored = dict(values)
    if "unit" in values:
        stored["unit"] = values["unit"].key if values["unit"] else ""
    if "parts" in values:
        stored["parts"] = " ".join(part.key for part in PARTS if part in values["parts"])
    if (name := stored.pop("weapon", None)) is not None:
        weapon = change.house.catalogue(ITEMS).find(name, "weapon") if name else None
        if weapon and not weapon.weapon:
            raise Invalid(f"{weapon.name} is not a weapon.", field="weapon")
        stored["weapon_key"] = weapon.key if weapon else ""
    return stored


def _review_outfit(change: Change, vehicle: Vehicle, *, eased: bool) -> None:
    if eased and vehicle.character.in_play and not change.by_gm:
        text = f"Rating {vehicle} as low as {vehicle.outfit.legality} takes the GM's word."
        advise(change, vehicle.character, breach("Legality", text))


def _record(change: Change, vehicle: Vehicle) -> Vehicle:
    if vehicle.character.vehicles.filter(archived=False).count() >= MOST_VEHICLES:
        raise Invalid(f"A character can have at most {MOST_VEHICLES} machines.")
    return change.create(vehicle)


def _reviewed(change: Change, vehicle: Vehicle) -> Machine:
    character, machine = vehicle.character, vehicle.machine
    rules.check_weight(machine.type, machine.weight)
    assets = assets_afresh(character)
    for advice in rules.objections(machine, change.house, clan=assets.clan):
        object_to(change, character, advice)
    if not character.in_play:
        change.warn(*rules.unpaid(assets.machines, assets.profile))
    elif machine.owned and not change.by_gm:
        advise(change, character, breach("Vehicle", f"Owning {vehicle} ({_described(machine)}) takes the GM's word."))
    return machine


def give_up(change: Change, vehicle: Vehicle) -> None:
    change.update(vehicle, archived=True)
    for loan in vehicle.loans.all():
        if loan.is_open:
            advise(change, vehicle.character, breach("Liens", f"{vehicle} secures {loan}, which is still owed."))


def _described(machine: Machine) -> str:
    return ", ".join([f"{machine.tenure} {machine.sort}", *machine.features])
