"""What the wounds card of a fighter's page shows, with the panel that its query opens."""

from typing import Any

from django.http import QueryDict

from combat.battlelords.basics.rules.kinds import Location, WeaponType
from combat.battlelords.basics.rules.values import DEATH_BELOW_ZERO
from combat.battlelords.charts.selectors import charts_of
from combat.battlelords.fighters.models import Battlelord
from combat.battlelords.fighters.rules.fighter import Fighter
from combat.battlelords.fighters.selectors import BATTLELORDS, fighter_of, seen
from combat.battlelords.wounds.inputs import BattlelordInjectionOddsInput
from combat.battlelords.wounds.rules.hits import critical_from
from combat.battlelords.wounds.rules.injections import Injector, objections
from combat.battlelords.wounds.selectors import patient_of, prospect_seen
from combat.battlelords.wounds.zones import zones_of
from core.access.check import Viewer
from core.web.errors import collecting

LATEST_HITS = 10


def wounds_of(viewer: Viewer, row: Battlelord, query: QueryDict) -> dict[str, Any]:
    """For a row of `FIGHTERS` that the viewer plays."""
    fighter = fighter_of(row)
    covers = [cover for piece in fighter.armor for cover in piece.covers.values()]
    panel = {
        "row": row,
        "fighter": fighter,
        "gm": viewer.runs(row.campaign_id),
        "locations": list(Location),
        "critical_from": critical_from(fighter),
        "dies_at": -row.campaign.house[DEATH_BELOW_ZERO],
        "needs_repair": not all(cover.whole for cover in covers),
        "hits": list(row.hits.all()[:LATEST_HITS]),
    }
    if "_hit" in query:
        panel["hit"] = _hit(row, fighter, query)
    elif "_inject" in query:
        panel["injection"] = _injection(viewer, row, fighter, query)
    return panel


def _hit(row: Battlelord, fighter: Fighter, query: QueryDict) -> dict[str, Any]:
    charts = charts_of(row.campaign)
    return {
        "zone": next((zone for zone in zones_of(fighter) if zone.location == query.get("location")), None),
        "types": [(kind, charts.integrity_loss(kind)) for kind in reversed(WeaponType)],
    }


def _injection(viewer: Viewer, medic: Battlelord, fighter: Fighter, query: QueryDict) -> dict[str, Any]:
    panel: dict[str, Any] = {
        "patients": BATTLELORDS.filter(seen(viewer), campaign=medic.campaign_id).exclude(pk=medic.pk),
        "injectors": list(Injector),
        "injector": Injector.BRI,
    }
    with collecting() as problems:
        typed = {name: query[name] for name in ("injector", "patient", "doses") if query.get(name)}
        chosen = BattlelordInjectionOddsInput.read({"injector": Injector.BRI, **typed})
        patient = patient_of(viewer, medic, chosen.get("patient_id"))
        prospect = prospect_seen(viewer, medic, patient, chosen["injector"], chosen.get("doses", 1))
        advice = [*objections(fighter), *prospect.advice]
        panel |= {"patient": patient, "injector": chosen["injector"], "prospect": prospect, "advice": advice}
    return panel | {"problems": problems}
