from combat.battlelords.fighters.models import Battlelord, BattlelordCritical
from combat.battlelords.fighters.selectors import fighter_of
from combat.battlelords.wounds.models import BattlelordHit
from combat.battlelords.wounds.rules.injections import PARAMEDIC, Injector, Prospect, prospect_of, within_30_hours

HITS = BattlelordHit.objects.select_related("fighter__campaign")
CRITICALS = BattlelordCritical.objects.select_related("fighter__campaign")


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
