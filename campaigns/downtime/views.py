from typing import Any
from uuid import UUID

from django.db.models import Q
from django.http import HttpResponse, QueryDict
from django.shortcuts import render

from campaigns.downtime import selectors, services
from campaigns.downtime.cast import NAMED, Cast
from campaigns.downtime.inputs import MAY_TAKE, NEEDS, OrderInput
from campaigns.downtime.rules.duties import lesson_days
from campaigns.downtime.rules.house import EDGE_RETURN, WORK_FOR_REST
from campaigns.downtime.rules.people import PARTNERS, Activity
from campaigns.downtime.selectors import Outlook
from characters.advancement.rules.training import teacher_from
from characters.identity.models import Character
from characters.identity.selectors import BEINGS, CHARACTERS, KNOWN_TO_PARTY, visible
from characters.sheet.rules import Sheet
from characters.stats.rules import refs
from characters.stats.rules.costs import TOP_SKILL_LEVEL
from core.access.check import Viewer
from core.records import name_search
from core.web.errors import collecting
from core.web.pages import PageRequest, page_of, viewer_of

SHOWN = 8


def downtime(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    """The order being given is described in the address, so that its odds follow each choice."""
    viewer, query = viewer_of(request), request.GET
    campaign = viewer.campaign(campaign_id)
    rows = selectors.on_the_board(viewer, campaign, query.get("q", ""))
    page = page_of(request, rows.values_list("pk", flat=True), size=SHOWN)
    opened = _ids(query.get("character", ""))
    shown = [*(pk for pk in opened if pk not in page), *page]
    cast = Cast(campaign, shown)
    outlooks = selectors.outlooks(viewer, cast)
    context = {
        "campaign": campaign,
        "page": page,
        "outlooks": [outlooks[pk] for pk in shown if pk in outlooks],
        "idle": page_of(request, selectors.idle(campaign).values_list("pk", "name"), "_idle"),
        "activities": list(PARTNERS),
        "invitations": list(selectors.invitations(cast)),
        "lesson_days": lesson_days(campaign.house),
        "edge_return": campaign.house[EDGE_RETURN],
        "work_for_rest": campaign.house[WORK_FOR_REST],
    }
    chosen = outlooks.get(opened[0]) if opened else None
    if chosen and not chosen.character.is_creature and query.get("activity") in PARTNERS:
        context["draft"] = _draft(viewer, chosen, Activity(query["activity"]), query)
    return render(request, "campaigns/downtime/downtime.html", context)


def _draft(viewer: Viewer, outlook: Outlook, activity: Activity, query: QueryDict) -> dict[str, Any]:
    character, role = outlook.character, PARTNERS[activity]
    partners = _partners(viewer, character, activity, query.get(role, ""), query.get("_who", ""))
    draft: dict[str, Any] = {
        "character": character,
        "activity": activity,
        "role": role,
        "partners": partners,
        "searchable": bool(query.get("_who")) or len(partners) >= SHOWN,
        "teachable": _limits(outlook.person.sheet),
        "skill_names": dict.fromkeys(
            [*(skill.name for skill in outlook.person.profile.skills), *refs.skill_names(outlook.person.profile.house)]
        ),
        "levels": range(TOP_SKILL_LEVEL + 1),
    }
    outsider = not query.get(role) and query.get("outsider.level") and query.get("outsider.training")
    if all(map(query.get, NEEDS[activity])) and (query.get(role) or outsider):
        with collecting() as draft["problems"]:
            options = OrderInput.read_form(_fitting(query, activity))
            del options["character_id"]
            draft["outlook"] = services.preview(viewer, character, **options)
    return draft


def _fitting(query: QueryDict, activity: Activity) -> QueryDict:
    """An outsider's levels linger in the address for a moment after a character is chosen to teach."""
    names = {"character", "activity", *NEEDS[activity], *MAY_TAKE.get(activity, ())}
    names -= {"outsider"} if query.get("teacher") else set()
    kept = query.copy()
    for name in query:
        if name.partition(".")[0] not in names:
            del kept[name]
    return kept


def _partners(viewer: Viewer, character: Character, activity: Activity, chosen: str, search: str) -> list[Character]:
    """By their public cards alone, except that players know each other's wounds."""
    rows = visible(viewer, BEINGS if activity is Activity.TEND else CHARACTERS)
    rows = rows.filter(NAMED, campaign=character.campaign).exclude(pk=character.pk)
    if activity is Activity.TEND:
        known = viewer.visible(owner="owner", public=KNOWN_TO_PARTY)
        rows = rows.filter(known, Q(vitals__damage__gt=0) | Q(vitals__bleeding=True), vitals__dead=False)
    found = rows.filter(name_search(search)).order_by("-kind", "search_name", "pk")[:SHOWN]
    return list(dict.fromkeys([*found, *rows.filter(pk__in=_ids(chosen))]))


def _limits(sheet: Sheet) -> dict[str, int]:
    """How far someone can teach each of their skills."""
    named = (skill.holding.ref for skill in sheet.profile.skills if not skill.holding.ref.is_open)
    return {ref.name: limit for ref in named if (limit := teacher_from("", sheet, ref).limit) is not None}


def _ids(text: str) -> list[UUID]:
    try:
        return [UUID(text)]
    except ValueError:
        return []
