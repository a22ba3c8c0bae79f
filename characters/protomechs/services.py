"""Recording a ProtoMech's figures and weapons, and making good what a fight cost it."""

from itertools import count
from typing import Any
from uuid import UUID

from characters.assets.selectors import VEHICLES
from characters.identity.services import advise, tell
from characters.protomechs.models import ProtoMech, ProtoWeapon
from characters.protomechs.rules import frames
from characters.protomechs.rules.frames import Chassis
from characters.protomechs.selectors import PROTOMECHS, WEAPONS, protomech_of
from core.access.claims import Right
from core.advice import breach
from core.errors import Conflict, Invalid
from core.journal.change import Change, editing
from core.outcome import Done
from core.records import differing
from core.rulebook import names
from core.users.models import User


def fit_out(*, actor: User, vehicle_id: UUID, **values: Any) -> Done[ProtoMech]:
    """Give one of a character's vehicles the figures of a ProtoMech. A pilot has one such at a time."""
    with editing(actor, VEHICLES, vehicle_id, Right.PLAY) as (change, vehicle):
        character = vehicle.character
        if vehicle.type != frames.MACHINE_TYPE:
            raise Invalid(f"{vehicle} is not a ProtoMech.", field="vehicle")
        if current := protomech_of(character):
            raise Conflict(f"{character} already pilots {current}. Change its figures, or give it up first.")
        change.delete_all(list(ProtoWeapon.objects.filter(character=character)))
        change.delete_all(list(ProtoMech.objects.filter(character=character)))
        protomech = ProtoMech(character=character, vehicle=vehicle, **_suited(values))
        frames.check_frame(protomech.frame())
        change.create(protomech)
        _report(change, protomech, f"fits out {protomech}, of {protomech.tons} tons")
    return change.done(protomech)


def edit(*, actor: User, protomech_id: UUID, **values: Any) -> Done[ProtoMech]:
    """Change its figures, or correct its damage."""
    with editing(actor, PROTOMECHS, protomech_id, Right.PLAY) as (change, protomech):
        if changed := differing(protomech, _suited(values)):
            draft = PROTOMECHS.get(pk=protomech.pk)
            vars(draft).update(changed)
            frames.check_frame(draft.frame())
            change.update(protomech, **changed)
            _report(change, protomech, f"changes the figures of {protomech}")
    return change.done(protomech)


def refit(*, actor: User, protomech_id: UUID) -> Done[ProtoMech]:
    """Repair and rearm it. The books give no price or time for that."""
    with editing(actor, PROTOMECHS, protomech_id, Right.PLAY) as (change, protomech):
        change.update(protomech, damage=0)
        change.update_all((each, {"spent": 0}) for each in protomech.weapons.all())
        if not change.wrote:
            raise Conflict(f"{protomech} is whole and fully armed.")
        _report(change, protomech, f"repairs and rearms {protomech}")
    return change.done(protomech)


def mount_weapon(*, actor: User, protomech_id: UUID, name: str, **values: Any) -> Done[ProtoWeapon]:
    """Add a weapon, by its Total Warfare damage or by a damage code. A second of one name is numbered."""
    with editing(actor, PROTOMECHS, protomech_id, Right.PLAY) as (change, protomech):
        taken = [names.fold(each.name) for each in protomech.weapons.all()]
        if len(taken) >= frames.MOST_WEAPONS:
            raise Invalid(f"A ProtoMech can have at most {frames.MOST_WEAPONS} weapons.")
        if bool(values.get("points")) == bool(values.get("code")):
            raise Invalid("Give either its Total Warfare damage or a damage code.", field="points")
        frames.check_hexes(values["short"], values["medium"], values["long"])
        numbered = (name if number == 1 else f"{name} {number}" for number in count(1))
        name = next(each for each in numbered if names.fold(each) not in taken)
        weapon = change.create(ProtoWeapon(character=protomech.character, protomech=protomech, name=name, **values))
        _report(change, protomech, f"mounts {name} on {protomech}")
    return change.done(weapon)


def remove_weapon(*, actor: User, protomech_weapon_id: UUID) -> Done[ProtoMech]:
    """Take a weapon off."""
    with editing(actor, WEAPONS, protomech_weapon_id, Right.PLAY) as (change, weapon):
        change.delete_all([weapon])
        tell(change, weapon.character, f"{weapon.character} takes {weapon} off {weapon.protomech}")
    return change.done(weapon.protomech)


def _suited(values: dict[str, Any]) -> dict[str, Any]:
    """What a chassis cannot have need not be taken away by hand."""
    chassis = values.get("chassis")
    lacks = {"hands": chassis is Chassis.QUAD, "glide_mp": chassis not in (None, Chassis.GLIDER)}
    return {name: 0 for name, lacking in lacks.items() if lacking} | values


def _report(change: Change, protomech: ProtoMech, deed: str) -> None:
    character = protomech.character
    if character.in_play and character.campaign_id and not change.by_gm:
        advise(change, character, breach("ProtoMech", f"{character} {deed}, which takes the GM's word."))
    tell(change, character, f"{character} {deed}")
