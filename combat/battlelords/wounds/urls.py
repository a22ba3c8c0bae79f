from django.urls import path

from combat.battlelords.wounds import inputs
from combat.battlelords.wounds.landing import Landed
from combat.battlelords.wounds.services import criticals, hits, injections, recovery
from combat.battlelords.wounds.services.injections import Injected
from core.web.pages import submit


def _landed(landed: Landed) -> str:
    return " ".join((f"{landed.public}.", *landed.lines))


def _injected(injected: Injected) -> str:
    return " ".join((f"{injected.text}.", *injected.lines))


FIGHTER = "battlelords/fighters/<uuid:fighter_id>/"
CRITICAL = "battlelords/criticals/<uuid:battlelord_critical_id>/"

urlpatterns = [
    path(f"{FIGHTER}hit/", submit(hits.hit, inputs.BattlelordHitInput, say=_landed), name="battlelord-hit"),
    path(
        f"{FIGHTER}inject/",
        submit(injections.inject, inputs.BattlelordInjectionInput, say=_injected),
        name="battlelord-inject",
    ),
    path(f"{FIGHTER}wake/", submit(recovery.wake), name="battlelord-wake"),
    path(f"{FIGHTER}rest/", submit(recovery.rest), name="battlelord-rest"),
    path(f"{FIGHTER}repair/", submit(recovery.repair, inputs.BattlelordRepairInput), name="battlelord-repair"),
    path(f"{FIGHTER}correct/", submit(recovery.correct, inputs.BattlelordConditionInput), name="battlelord-correct"),
    path(
        "battlelords/criticals/new/",
        submit(criticals.add, inputs.NewBattlelordCriticalInput),
        name="battlelord-critical-new",
    ),
    path(
        f"{CRITICAL}edit/", submit(criticals.edit, inputs.BattlelordCriticalEditInput), name="battlelord-critical-edit"
    ),
    path(f"{CRITICAL}remove/", submit(criticals.remove), name="battlelord-critical-remove"),
]
