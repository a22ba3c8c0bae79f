from dataclasses import dataclass
from uuid import UUID

from characters.care.rules import remedies
from characters.care.services.helping import companion, known_as, require_open, tell_both
from characters.gear.models import Gear
from characters.gear.services import spend_shot
from characters.health import services as vitals
from characters.health.selectors import health_from
from characters.identity.models import Character
from characters.identity.services import advise, editing_character
from characters.stats.selectors import profile_of
from core.advice import Advice, note
from core.errors import Conflict, Invalid
from core.journal.change import Change
from core.journal.reports import Report
from core.outcome import Done
from core.users.models import User


@dataclass(frozen=True, slots=True)
class Used:
    effect: str  # a sentence, with none of the patient's numbers
    advice: tuple[Advice, ...]


def use_item(change: Change, user: Character, patient: Character, gear: Gear) -> Used:
    """Spend a dose on the patient. The caller checks the right to act, heeds the advice and describes the change."""
    profile = profile_of(patient)
    before = health_from(patient, profile)
    remedy = remedies.remedy_for(gear.item, before)
    if gear.character_id != user.pk or gear.archived or remedy is None:
        raise Invalid(f"{user} has no such medipack or patch.", field="gear")
    if not (gear.quantity if gear.item.stacks else gear.loaded):
        raise Conflict(f"{gear.name} is used up.")
    if before.condition.dead:
        raise Conflict("The patient is dead.")
    after = remedies.dosed(before, remedy)
    change.rely_on(user, patient)
    spend_shot(change, gear)
    vitals.store_with_injuries(change, [(patient, after)])
    stowed = [note("Gear", f"{gear.name} is stowed, not carried.")] if gear.stowed else []
    return Used(remedy.summary, (*remedies.objections(before, remedy), *stowed, remedies.addiction(remedy, profile)))


def use(*, actor: User, character_id: UUID, gear_id: UUID, patient_id: UUID | None = None) -> Done[Used]:
    """Use a medipack, a stimpatch or a wound patch from this character's gear, on them or on a `patient`."""
    with editing_character(actor, character_id) as (change, user):
        patient = companion(change.viewer, user, patient_id or user.pk, "patient")
        require_open(change.viewer, patient)
        if (gear := user.gear.filter(pk=gear_id).first()) is None:
            raise Invalid(f"{user} has no such medipack or patch.", field="gear")
        used = use_item(change, user, patient, gear)
        advise(change, user, *used.advice)
        deed = f"uses {gear.name}" if patient is user else f"uses {gear.name} on {patient}"
        tell_both(change, user, patient, Report(f"{user} {deed}", lines=(used.effect,)), f"{known_as(user)} {deed}")
    return change.done(used)
