from collections import Counter
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from characters.building.rules.templates import TEMPLATES
from characters.gear.rules.book import DamageType
from characters.npcs.rules import STOCK
from combat.encounters import selectors
from combat.encounters.selectors import Scene
from combat.encounters.services.turns import PASSING_TOPIC
from combat.personal.rules.attacks import Cover
from combat.screen.panel import panel_for
from core.journal import selectors as journal
from core.journal.views import journal_context
from core.records import name_search
from core.web.pages import PageRequest, page_of, viewer_of

LOG_LENGTH = 20


def encounters(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id)
    rows = selectors.visible_encounters(viewer).filter(name_search(request.GET.get("q", "")), campaign=campaign)
    return render(request, "combat/screen/encounters.html", {"campaign": campaign, "page": page_of(request, rows)})


def encounter(request: PageRequest, encounter_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    found = viewer.fetch(selectors.ENCOUNTERS, encounter_id)
    scene = selectors.scene_of(viewer, found)
    entries = journal.standing(journal.history(viewer, campaign_id=found.campaign_id, subject_id=found.pk))
    context = {
        "campaign": found.campaign,
        "encounter": found,
        "scene": scene,
        "panel": panel_for(scene, request.GET),
        "entries": [journal.as_seen(viewer, entry) for entry in entries.exclude(topic=PASSING_TOPIC)[:LOG_LENGTH]],
        "covers": list(Cover),
    }
    return render(request, "combat/screen/encounter.html", context | (_for_gm(request, scene) if scene.by_gm else {}))


def log(request: PageRequest, encounter_id: UUID) -> HttpResponse:
    found = viewer_of(request).fetch(selectors.ENCOUNTERS, encounter_id)
    context = {"campaign": found.campaign, "encounter": found} | journal_context(request, found.campaign_id, found.pk)
    return render(request, "combat/screen/log.html", context)


def _for_gm(request: PageRequest, scene: Scene) -> dict[str, Any]:
    encounter = scene.encounter
    present = {seat.combatant.character_id for seat in scene.seats}
    return {
        "editing": next((seat for seat in scene.seats if str(seat.id) == request.GET.get("_edit")), None),
        "recruits": [
            *(each.name for each in selectors.regulars(encounter) if each.is_npc or each.pk not in present),
            *(each.name for each in (*STOCK, *TEMPLATES)),
        ],
        "sides": sorted({seat.combatant.side for seat in scene.seats}),
        "damage_types": list(DamageType),
        "tally": _tally(scene) if encounter.ended else (),
    }


def _tally(scene: Scene) -> list[tuple[str, int, int]]:
    """Damage dealt and taken."""
    dealt: Counter[UUID | None] = Counter()
    taken: Counter[UUID] = Counter()
    for attacker, target, damage in scene.encounter.hits.values_list("attacker", "target", "damage"):
        dealt[attacker] += damage
        taken[target] += damage
    return [(seat.name, dealt[seat.id], taken[seat.id]) for seat in scene.seats]
