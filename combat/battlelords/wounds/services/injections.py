from dataclasses import dataclass
from uuid import UUID

from combat.battlelords.basics.guard import require_shown
from combat.battlelords.fighters.selectors import FIGHTERS, fighter_of
from combat.battlelords.fighters.services.steps import editing_fighter, tell
from combat.battlelords.wounds.landing import give_injection
from combat.battlelords.wounds.rules import telling
from combat.battlelords.wounds.rules.injections import Cure, Injector, Prospect, objections
from combat.battlelords.wounds.selectors import knows, patient_of, prospect_seen
from core.access.check import Viewer
from core.access.claims import Right
from core.dice.roller import Roll, TypedDice
from core.journal.reports import Report
from core.outcome import Done
from core.users.models import User


@dataclass(frozen=True, slots=True)
class Injected:
    text: str
    lines: tuple[str, ...]
    rolls: list[Roll]
    cure: Cure | None  # None where the patient's figures are not the giver's to know


def odds(
    *, actor: User, fighter_id: UUID, injector: Injector, patient_id: UUID | None = None, doses: int = 1
) -> Done[Prospect]:
    """The dice and the chances of an injection that this fighter would give. Nothing changes."""
    viewer = Viewer(actor)
    medic = viewer.fetch(FIGHTERS, fighter_id, Right.PLAY)
    require_shown(medic.campaign)
    prospect = prospect_seen(viewer, medic, patient_of(viewer, medic, patient_id), injector, doses)
    return Done(prospect, None, prospect.advice)


def inject(
    *,
    actor: User,
    fighter_id: UUID,
    injector: Injector,
    patient_id: UUID | None = None,
    doses: int = 1,
    dice: TypedDice = None,
) -> Done[Injected]:
    """Have this fighter give a BRI or an MBRI, to itself or to another."""
    with editing_fighter(actor, fighter_id) as (change, medic):
        patient = patient_of(change.viewer, medic, patient_id)
        change.warn(*objections(fighter_of(medic)))
        cure = give_injection(change, medic, patient, injector, change.roller(dice), doses)
        giver = None if medic == patient else "Someone" if medic.hidden else medic.name
        text = telling.cure_in_public(cure, injector, doses, giver)
        lines = telling.cure_in_full(cure)
        tell(change, patient, Report(text, lines=lines), public=text)
    if knows(change.viewer, patient):
        return change.done(Injected(text, lines, change.rolls, cure))
    rolls = [roll for roll in change.rolls if roll.name != "addiction"]  # whether it is rolled at all is a secret
    lines = tuple(f"{roll.name.capitalize()}: rolled {roll.total}." for roll in rolls)
    return change.done(Injected(text, lines, rolls, None))
