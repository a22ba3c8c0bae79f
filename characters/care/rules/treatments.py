"""First aid, diagnosis, resetting a joint, and surgery."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from uuid import UUID

from characters.health.rules.injuries import Injury, Treatment
from characters.health.rules.vitality import Health
from characters.stats.rules import refs
from characters.stats.rules.book import SKILLS
from characters.stats.rules.refs import Ref
from core.advice import Advice, breach, note
from core.dice.checks import Check
from core.dice.modifiers import Modifier
from core.errors import Conflict, Invalid

MEDTECH, SURGERY = refs.skill("MedTech"), refs.skill("Surgery")
RESETTING, RESETTING_OWN = -1, -3


def skill_for(treatment: Treatment) -> Ref:
    return SURGERY if treatment is Treatment.SURGERY else MEDTECH


def outside_check(skill: Ref, level: int, links: int = 0) -> Check:
    check = Check(skill.name, SKILLS[skill.key].basic.tn, (Modifier(skill.name, level),))
    return check.plus(Modifier("Link modifiers", links))


@dataclass(frozen=True, slots=True)
class Case:
    """One treatment of one patient. First aid, and surgery on plain damage, are for no injury in particular."""

    treatment: Treatment
    patient: Health
    injury: Injury | None = None

    def check(self, medics: Check, *, on_self: bool) -> Check:
        """Someone who treats themselves takes their injury modifier only once."""
        counted = on_self and self.patient.penalties == self.patient.full_penalties
        if self.treatment is Treatment.FIRST_AID and not counted:
            return medics.plus(Modifier("Patient's injury", self.patient.injury_modifier))
        if self.treatment is Treatment.RESET:
            return medics.plus(Modifier("Own joint", RESETTING_OWN) if on_self else Modifier("Resetting", RESETTING))
        return medics

    @property
    def advice(self) -> Iterator[Advice]:
        injury = self.injury
        if self.treatment is not Treatment.SURGERY:
            return
        if injury is None and self.patient.condition.operated:
            yield breach("Surgery", "This damage has already been operated on.")
        if injury and injury.treatment is Treatment.DIAGNOSIS:
            yield breach("Surgery", "Internal bleeding must be diagnosed first.")
        if injury and injury.permanent:
            yield note("Surgery", "It is too late for a cure. The GM decides what corrective surgery gives back.")

    def healed(self, margin: int) -> int:
        """In Hero Mode, surgery heals damage as well."""
        times = self.patient.hero.assisted_healing - 1 if self.treatment is Treatment.SURGERY else 0
        return min(self.patient.condition.damage, max(0, margin) * times)

    def after(self, margin: int) -> Health:
        patient, injury = self.patient, self.injury
        if margin < 0:
            return patient
        if self.treatment is Treatment.FIRST_AID:
            return patient.now(bleeding=False, dressed=True)
        if self.treatment is Treatment.SURGERY:
            damage = patient.condition.damage - self.healed(margin)
            patient = patient.now(damage=damage, bleeding=False, dressed=True, operated=True)
        if injury is None or injury.permanent:
            return patient
        mended = replace(injury, diagnosed=True, treated=self.treatment is not Treatment.DIAGNOSIS)
        return replace(patient, injuries=tuple(mended if each is injury else each for each in patient.injuries))

    def outcome(self, margin: int) -> str:
        if margin < 0:
            bleeds = self.injury.bleeds if self.injury else self.patient.condition.bleeding
            return "it fails, and the bleeding goes on" if bleeds else "it fails"
        words = {
            Treatment.FIRST_AID: "the bleeding stops" if self.patient.condition.bleeding else "the wounds are dressed",
            Treatment.DIAGNOSIS: "the bleeding is found, and surgery can begin",
            Treatment.RESET: "the joint is back in place",
            Treatment.SURGERY: "it succeeds",
        }[self.treatment]
        return f"{words}, and heals {healed} damage" if (healed := self.healed(margin)) else words


def cases(patient: Health) -> Iterator[Case]:
    """What could be done now, the most urgent first."""
    now = patient.condition
    if now.dead:
        return
    if now.bleeding or (now.damage and not now.dressed):
        yield Case(Treatment.FIRST_AID, patient)
    waiting = sorted(patient.injuries, key=lambda each: (each.permanent, not each.bleeds, each.minutes_left))
    yield from (Case(each.treatment, patient, each) for each in waiting if each.treatment)
    if now.damage and not now.operated and patient.hero.assisted_healing > 1:
        yield Case(Treatment.SURGERY, patient)


def case_for(patient: Health, treatment: Treatment, injury_id: UUID | None) -> Case:
    """With no injury named, the most urgent one that the treatment suits."""
    if patient.condition.dead:
        raise Conflict("The patient is dead.")
    suited = [case for case in cases(patient) if case.treatment is treatment]
    if treatment is Treatment.SURGERY:
        undiagnosed = [Case(treatment, patient, each) for each in patient.injuries if each.bleeds]
        suited = [*undiagnosed, *suited, *([Case(treatment, patient)] if patient.condition.damage else [])]
    for case in suited:
        if injury_id is None or (case.injury and case.injury.id == injury_id):
            return case
    if injury_id:
        raise Invalid("The patient has no such injury that needs this.", field="injury")
    raise Conflict("The patient has nothing that needs this.")
