from typing import Any
from uuid import UUID

from django.http import HttpResponse, QueryDict
from django.shortcuts import render

from combat.battlelords.basics.guard import playing_campaign, require_shown
from combat.battlelords.basics.rules.kinds import Location
from combat.battlelords.fighters.models import Battlelord
from combat.battlelords.fights import selectors
from combat.battlelords.fights.models import BattlelordFight
from combat.battlelords.fights.prospects import prospect_of
from combat.battlelords.fights.rules.orders import SEGMENTS
from combat.battlelords.fights.scene import Place, Scene, Step, scene_of
from combat.battlelords.screen import panel
from combat.battlelords.screen.roster import row_of
from core.journal import selectors as journal
from core.journal.views import journal_context
from core.records import name_search
from core.web.pages import PageRequest, page_of, viewer_of

LOG_LENGTH = 12


def fights(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = playing_campaign(viewer, campaign_id)
    rows = selectors.visible_fights(viewer).filter(name_search(request.GET.get("q", "")), campaign=campaign)
    context = {"campaign": campaign, "page": page_of(request, rows)}
    return render(request, "combat/battlelords/fights/fights.html", context)


def fight(request: PageRequest, fight_id: UUID) -> HttpResponse:
    viewer, found = viewer_of(request), _fight(request, fight_id)
    scene = scene_of(viewer, found)
    due, to_declare = scene.due, scene.to_declare
    history = journal.standing(journal.history(viewer, campaign_id=found.campaign_id, subject_id=found.pk))
    up = next(iter([*to_declare, *(step.place for step in due)]), None)
    context: dict[str, Any] = {
        "campaign": found.campaign,
        "fight": found,
        "scene": scene,
        "rows": [row_of(scene, each) for each in scene.in_order],
        "segments": range(1, SEGMENTS + 1),
        "due": due,
        "up": up,
        "at": f"{found.round}.{found.segment}",
        "log": [journal.as_seen(viewer, entry) for entry in history[:LOG_LENGTH]],
    }
    if scene.by_gm:
        context |= _gm_context(scene, due, request.GET)
    if place := panel.selected(scene, request.GET, context["at"]):
        context |= _panel_context(scene, place, due, request.GET)
    return render(request, "combat/battlelords/fights/fight.html", context)


def log(request: PageRequest, fight_id: UUID) -> HttpResponse:
    found = _fight(request, fight_id)
    context = {"campaign": found.campaign, "fight": found} | journal_context(request, found.campaign_id, found.pk)
    return render(request, "combat/battlelords/fights/log.html", context)


def _fight(request: PageRequest, fight_id: UUID) -> BattlelordFight:
    found = viewer_of(request).fetch(selectors.FIGHTS, fight_id)
    require_shown(found.campaign)
    return found


def _gm_context(scene: Scene, due: list[Step], query: QueryDict) -> dict[str, Any]:
    recruits = Battlelord.objects.filter(campaign=scene.fight.campaign_id, archived=False).order_by("search_name")
    seated = {each.seat.fighter_id for each in scene.places.values()}
    return {
        "way_on": _way_on(scene, due),
        "recruits": sorted(recruits.only("name"), key=lambda each: each.pk in seated),
        "edited": next((each for each in scene.places.values() if str(each.id) == query.get("_edit")), None),
    }


def _way_on(scene: Scene, due: list[Step]) -> str:
    if due:
        place, order = due[0].place, due[0].order
        if not order.kind.rolls:
            return "Go on"
        return f"{'Pass' if prospect_of(scene, place, order.plan).reason_to_pass else 'Roll'} for {place}"
    if scene.between_rounds:
        return "Next round" if scene.fight.round else "Roll initiative"
    return f"Segment {scene.fight.segment + 1}"


def _panel_context(scene: Scene, place: Place, due: list[Step], query: QueryDict) -> dict[str, Any]:
    fight = scene.fight
    step = next((each for each in due if each.place is place), None)
    overruling = scene.by_gm and "_overrule" in query
    declaring = fight.under_way and (overruling or (not fight.segment and not place.down))
    # Choices made for another fighter or moment do not carry over.
    form = f"{place.id}.{fight.round}.{fight.segment}.{int(declaring)}"
    chosen = query if query.get("_form") == form else QueryDict()
    context = {
        "place": place,
        "fighter": place.fighter,
        "own": row_of(scene, place),
        "form": form,
        "overruling": overruling,
        "locations": list(Location),
        "targets": [(each, place.range_to(each)) for each in scene.places.values()],
    }
    if declaring:
        return context | panel.declaring_context(scene, place, chosen)
    return context | panel.acting_context(scene, step, chosen) if step else context
