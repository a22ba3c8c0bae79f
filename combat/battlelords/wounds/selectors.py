from dataclasses import replace
from uuid import UUID

from combat.battlelords.fighters.models import Battlelord, BattlelordCritical
from combat.battlelords.fighters.rules.fighter import Fighter
from combat.battlelords.fighters.selectors import FIGHTERS, fighter_of, seen
from combat.battlelords.wounds.models import BattlelordHit
from combat.battlelords.wounds.rules.injections import PARAMEDIC, Injector, Prospect, prospect_of, within_30_hours
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import note
from core.errors import Invalid

HITS = BattlelordHit.objects.select_related("fighter__campaign")
CRITICALS = BattlelordCritical.objects.select_related("fighter__campaign")
UNKNOWN_PATIENT = note("Injections", "The patient’s earlier doses are not yours to know, so the real risk may differ.")


def prospect_seen(
    viewer: Viewer, medic: Battlelord, patient: Battlelord, injector: Injector, doses: int = 1
) -> Prospect:
    """To one who does not play the patient, it looks as it would for a stranger who is alive or dead, and no more."""
    if knows(viewer, patient):
        return prospect_for(medic, patient, injector, doses)
    stranger = Fighter(patient.pk, patient.name, patient.body_points, dead=patient.dead)
    paramedic = fighter_of(medic).level(PARAMEDIC)
    seeming = prospect_of(stranger, injector, patient.campaign.house, doses=doses, paramedic=paramedic, repeated=False)
    return replace(seeming, advice=(*seeming.advice, UNKNOWN_PATIENT)) if seeming.healing else seeming


def knows(viewer: Viewer, patient: Battlelord) -> bool:
    return viewer.right(patient) >= Right.PLAY


def prospect_for(medic: Battlelord, patient: Battlelord, injector: Injector, doses: int = 1) -> Prospect:
    """For rows of `FIGHTERS`."""
    return prospect_of(
        fighter_of(patient),
        injector,
        patient.campaign.house,
        doses=doses,
        paramedic=fighter_of(medic).level(PARAMEDIC),
        repeated=within_30_hours(patient.injected_on, patient.campaign.date),
    )


def patient_of(viewer: Viewer, medic: Battlelord, patient_id: UUID | None) -> Battlelord:
    """Any fighter of the medic's campaign that the viewer knows of. Without an id, the medic."""
    if patient_id in (None, medic.pk):
        return medic
    if patient := FIGHTERS.filter(seen(viewer), campaign=medic.campaign_id, pk=patient_id).first():
        return patient
    raise Invalid("This campaign has no such fighter.", field="patient")
