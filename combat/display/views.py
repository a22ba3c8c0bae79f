from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from characters.sheet.rules import HUMAN_GAITS
from combat.display import selectors
from combat.display.rules.looks import MOST_BOXES
from combat.display.rules.suggestions import SUGGESTIONS
from combat.encounters.models import Encounter
from combat.encounters.selectors import ENCOUNTERS, Scene, table_scene
from combat.encounters.services.initiative import squads_of
from combat.encounters.services.log import PASSING_TOPIC
from combat.fighters.rules.senses import LIGHT
from core.access.check import Viewer
from core.journal import selectors as journal
from core.journal.reports import Report
from core.web.pages import PageRequest, viewer_of

TABLE_LOG_LENGTH = 4
INITIATIVE_CHOICES = {"combatant": "Each combatant", "squad": "Each squad", "side": "Each side"}
HEALTH_CHOICES = {
    "nothing": "Nothing, until they are down",
    "states": "States, such as stunned",
    "rough": "States, a rough word and a bar",
    "numbers": "The numbers",
}


def display_context(request: PageRequest, scene: Scene) -> dict[str, Any]:
    context = _drawing(scene) | {"notice": _notice(scene)}
    if scene.by_gm:
        context |= _docks(request, scene)
        context["sides"] = sorted({seat.combatant.side for seat in scene.seats})
        context["unplaced"] = sum(not seat.combatant.spot for seat in scene.seats)
    return context


def table(request: PageRequest, encounter_id: UUID) -> HttpResponse:
    """For a shared screen, so it is the players' view even when a GM opens it."""
    viewer = viewer_of(request)
    found = viewer.fetch(ENCOUNTERS, encounter_id)
    context: dict[str, Any] = {"campaign": found.campaign}
    if not found.hidden:
        scene = table_scene(found)
        context |= _drawing(scene) | {"encounter": found, "scene": scene, "reports": _public_log(viewer, found)}
    return render(request, "combat/display/table.html", context)


def _drawing(scene: Scene) -> dict[str, Any]:
    return {"order": list(selectors.rows_of(scene)), "sketch": selectors.sketch_of(scene)}


def _notice(scene: Scene) -> dict[str, str] | None:
    """For a player who is in the fight. Its `text` is empty while their turn is further off."""
    if scene.by_gm or scene.encounter.ended or not any(seat.controlled for seat in scene.seats):
        return None
    if (now := scene.next_up) and now.controlled:
        return {"kind": "now", "text": "Your turn", "who": now.name, "moment": f"{scene.encounter.turn} {now.id}"}
    if soon := next((seat for seat in scene.on_deck if seat.controlled), None):
        return {"kind": "soon", "text": "You are next", "who": soon.name}
    return {"text": ""}


def _docks(request: PageRequest, scene: Scene) -> dict[str, Any]:
    asked = request.GET
    wanted = asked.get("_edit") or asked.get("_conditions")
    if seat := next((seat for seat in scene.seats if str(seat.id) == wanted), None):
        return {
            "editing": seat,
            "most_boxes": MOST_BOXES,
            "camouflaged": seat.fighter.nature and any(seat.fighter.nature.camouflage),
            "statuses": selectors.seen_statuses(seat),
            "suggestions": SUGGESTIONS,
            "gaits": list(
                seat.fighter.paces if seat.fighter.nature else dict.fromkeys((*HUMAN_GAITS, *seat.fighter.movement))
            ),
            "squads": sorted({each.combatant.squad for each in scene.seats} - {""}),
        }
    if "_initiative" in asked:
        closing = bool(scene.encounter.turn) and sum(each.waits_to_act for each in scene.seats) <= 1
        hurt = (each for each in scene.seats if closing and any(status.damage for status in each.statuses))
        return {"rolling": squads_of(scene.seats), "closing": closing, "hurt": list(hurt)}
    return {"initiative_choices": INITIATIVE_CHOICES, "health_choices": HEALTH_CHOICES, "lights": LIGHT}


def _public_log(viewer: Viewer, encounter: Encounter) -> list[Report]:
    entries = journal.standing(journal.history(viewer, campaign_id=encounter.campaign_id, subject_id=encounter.pk))
    shown = entries.exclude(public_text="").exclude(topic=PASSING_TOPIC)[:TABLE_LOG_LENGTH]
    return [Report.stored(entry.public_text, entry.public_details) for entry in shown]
