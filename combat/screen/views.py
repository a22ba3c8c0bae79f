from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from characters.gear.rules.book import DamageType
from characters.health.rules.anatomy import Angle
from characters.health.rules.hero import heroism
from characters.health.rules.house import HIT_LOCATIONS
from characters.suits.rules.patterns import PATTERNS
from combat.aftermath.views import aftermath_context
from combat.corrections.views import corrections_context
from combat.display.views import display_context
from combat.elements.selectors import world_reminders
from combat.encounters import selectors
from combat.encounters.services.log import PASSING_TOPIC
from combat.fighters.rules.stance import Cover
from combat.instincts.reminders import reminders
from combat.muster.views import muster_context
from combat.personal.rules.budget import SIMPLE_ACTIONS
from combat.screen.panel import panel_for
from core.journal import selectors as journal
from core.journal.views import journal_context
from core.records import name_search
from core.web.pages import PageRequest, page_of, viewer_of

LOG_LENGTH = 15


def encounters(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id)
    rows = selectors.visible_encounters(viewer).filter(name_search(request.GET.get("q", "")), campaign=campaign)
    context = {"campaign": campaign, "page": page_of(request, rows), "kind": "encounter", "icon": "crosshair"}
    return render(request, "combat/screen/encounters.html", context)


def encounter(request: PageRequest, encounter_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    found = viewer.fetch(selectors.ENCOUNTERS, encounter_id)
    scene = selectors.scene_of(viewer, found)
    entries = journal.standing(journal.history(viewer, campaign_id=found.campaign_id, subject_id=found.pk))
    seen = [journal.as_seen(viewer, entry) for entry in entries.exclude(topic=PASSING_TOPIC)[:LOG_LENGTH]]
    context = corrections_context(request, scene, seen) | {
        "campaign": found.campaign,
        "encounter": found,
        "scene": scene,
        "panel": panel_for(scene, request.GET),
        "reminders": list(reminders(scene)),
        "world_reminders": world_reminders(scene),
        "angles": list(Angle),
        "damage_types": list(DamageType),
        "simple_actions": SIMPLE_ACTIONS,
        "suit_patterns": PATTERNS,
        "covers": list(Cover),
        "hero_mode": heroism(found.campaign.house, npc=False).title,
        "locations": found.campaign.house[HIT_LOCATIONS],
    }
    for part in (display_context, muster_context, aftermath_context):
        context |= part(request, scene)
    return render(request, "combat/screen/encounter.html", context)


def log(request: PageRequest, encounter_id: UUID) -> HttpResponse:
    found = viewer_of(request).fetch(selectors.ENCOUNTERS, encounter_id)
    context = {"campaign": found.campaign, "encounter": found} | journal_context(request, found.campaign_id, found.pk)
    return render(request, "combat/screen/log.html", context)
