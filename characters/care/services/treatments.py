"""Treatment by a character, or by a doctor from outside the story."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from characters.care.rules.treatments import Case, case_for, outside_check, skill_for
from characters.care.services.helping import companion, known_as, require_open, tell_both
from characters.health import services as vitals
from characters.health.rules.injuries import Treatment
from characters.identity.models import Character
from characters.identity.selectors import BEINGS
from characters.identity.services import advise, editing_being
from characters.sheet.selectors import sheet_of
from characters.stats.rules.checks import Attempt
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import Advice, breach
from core.dice.checks import Check, Result
from core.dice.modifiers import Modifier
from core.dice.roller import TypedDice
from core.errors import Forbidden, Invalid
from core.journal.reports import Report
from core.outcome import Done
from core.users.models import User


@dataclass(frozen=True, slots=True)
class Plan:
    case: Case
    check: Check
    medic: Character | None
    advice: tuple[Advice, ...]


@dataclass(frozen=True, slots=True)
class Treated:
    text: str
    margin: int
    healed: int
    rolls: tuple[Result, ...]

    @property
    def success(self) -> bool:
        return self.margin >= 0


def plan(
    viewer: Viewer,
    patient: Character,
    *,
    treatment: Treatment,
    injury_id: UUID | None = None,
    medic_id: UUID | None = None,
    doctor: dict[str, int] | None = None,
    modifiers: Sequence[Modifier] = (),
) -> Plan:
    require_open(viewer, patient)
    if bool(medic_id) == bool(doctor):
        raise Invalid("Choose who treats them, or give the level of an outside doctor.", field="medic")
    medic = companion(viewer, patient, medic_id, "medic") if medic_id else None
    if medic and medic.is_creature:
        raise Invalid(f"{medic} is an animal, and can treat nobody.", field="medic")
    viewer.require(medic or patient, Right.PLAY)
    case, skill = case_for(vitals.health_of(patient), treatment, injury_id), skill_for(treatment)
    advice = list(case.advice)
    if medic:
        sheet = sheet_of(medic)
        check = sheet.check(Attempt(sheet.profile.skill(skill)))
        if sheet.health.down:
            advice.append(breach("Condition", f"{medic} is {sheet.health.states[0].lower()}."))
    else:
        check = outside_check(skill, **(doctor or {}))
        if not viewer.runs(patient.campaign_id):
            advice.append(breach("Healing", f"An outside doctor for {patient} takes the GM's word."))
    return Plan(case, case.check(check, on_self=medic is patient).plus(*modifiers), medic, tuple(advice))


def odds(*, actor: User, character_id: UUID, **options: Any) -> Done[Check]:
    """The terms and the exact chance of a treatment. Nothing is rolled or changed."""
    viewer = Viewer(actor)
    planned = plan(viewer, viewer.fetch(BEINGS, character_id), **options)
    return Done(planned.check, warnings=planned.advice)


def treat(
    *, actor: User, character_id: UUID, dice: TypedDice = None, margin: int | None = None, **options: Any
) -> Done[Treated]:
    """Give first aid, find internal bleeding, reset a joint or operate. A player acts through their own character."""
    with editing_being(actor, character_id, Right.VIEW) as (change, patient):
        rolls: tuple[Result, ...] = ()
        if margin is not None:
            if not change.by_gm:
                raise Forbidden("Only a GM can decide a treatment without dice.")
            if not options.get("medic_id"):
                options["doctor"] = {"level": 0}
        planned = plan(change.viewer, patient, **options)
        case, medic = planned.case, planned.medic
        if margin is None:
            rolls = (planned.check.roll(change.roller(dice), "check"),)
            margin = rolls[0].margin
        after = case.after(margin)
        vitals.store_with_injuries(change, [(patient, after)])
        advise(change, medic or patient, *planned.advice)
        what = f"{case.treatment.label} for {patient}" + (f" ({case.injury.name.lower()})" if case.injury else "")
        text, seen = (
            f"{what}, by {name}: {case.outcome(margin)}"
            for name in ((medic.name, known_as(medic)) if medic else ("a doctor",) * 2)
        )
        tell_both(change, medic or patient, patient, Report(text, rolls), seen)
    return change.done(Treated(text, margin, case.healed(margin), rolls))
