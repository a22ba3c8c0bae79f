from contextlib import suppress
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse, QueryDict
from django.shortcuts import render

from campaigns.landholds import forecasts, history, selectors
from campaigns.landholds.drafts import draft_of
from campaigns.landholds.estate import Estate, absence, estate_of
from campaigns.landholds.inputs import LandholdCheckInput
from campaigns.landholds.rules import book, tenure
from campaigns.landholds.rules.administration import ADMINISTRATION
from characters.identity.models import Character
from characters.identity.selectors import known
from characters.sheet.selectors import sheet_of
from characters.stats.selectors import profile_of
from core.access.check import Viewer
from core.access.claims import Right
from core.errors import Forbidden
from core.web.errors import collecting
from core.web.pages import SHORT_PAGE, PageRequest, page_of, viewer_of


def landholds(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id)
    page = page_of(request, selectors.ESTATES.filter(selectors.seen(viewer), campaign=campaign), size=SHORT_PAGE)
    context: dict[str, Any] = {
        "campaign": campaign,
        "page": page,
        "estates": forecasts.with_coming_checks(viewer, page),
        "candidates": selectors.candidates(viewer, campaign_id),
        "archived": selectors.LANDHOLDS.filter(selectors.seen(viewer, archived=True), campaign=campaign),
    }
    if "_grant" in request.GET and viewer.runs(campaign_id):
        context |= _grant(list(selectors.people(viewer, campaign_id)), request.GET)
    return render(request, "campaigns/landholds/landholds.html", context)


def landhold(request: PageRequest, landhold_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    land = viewer.fetch(selectors.ESTATES, landhold_id)
    estate, gm = estate_of(land), viewer.runs(land.campaign_id)
    page, people = page_of(request, estate.settled[::-1]), selectors.people(viewer, land.campaign_id)
    context: dict[str, Any] = {
        "campaign": land.campaign,
        "land": land,
        "estate": estate,
        "year": estate.unsettled[0],
        "figures": estate.figures_of(estate.unsettled[0]),
        "forecast": forecasts.coming_check(viewer, estate),
        "advice": [*estate.risks, *tenure.entitlement_of(profile_of(land.holder)).objections(land.holder.name)],
        "draft": draft_of(estate, request.GET),
        "events": [
            (event, selectors.known_involved(viewer, event))
            for year in estate.unsettled
            for event in estate.events(year, secrets=gm)
        ],
        "household": _household(viewer, estate),
        **_pickers(land.holder_id, people),
        "sites": {group: [row for row in book.SITES if row.group == group] for group in ("", "water", "economy")},
        "event_types": book.EVENTS,
        "posts": book.POSTS,
        "page": page,
        "past": history.past_years(viewer, list(page)),
        "charts": history.charts(estate.settled) if page else [],
    }
    if "_check" in request.GET:
        context |= _check(viewer, estate, request.GET)
    return render(request, "campaigns/landholds/landhold.html", context)


def _pickers(holder_id: UUID, people: QuerySet[Character]) -> dict[str, Any]:
    rows = list(people.values_list("pk", "name", "kind"))
    return {
        "people": [(pk, name) for pk, name, _ in rows],
        "npcs": [(pk, name) for pk, name, kind in rows if kind != Character.Kind.PC],
        "involvable": [(pk, name) for pk, name, kind in rows if kind == Character.Kind.PC or pk == holder_id],
        "holder_is_offered": any(pk == holder_id for pk, _, _ in rows),
    }


def _grant(people: list[Character], query: QueryDict) -> dict[str, Any]:
    """The usual figures follow the holder who is chosen."""
    holder = next((each for each in people if str(each.pk) == query.get("holder")), None)
    entitlement = tenure.entitlement_of(profile_of(holder)) if holder else None
    return {
        "granting": True,
        "people": people,
        "holder": holder,
        "entitlement": entitlement,
        "objections": list(entitlement.objections(holder.name)) if entitlement and holder else [],
        "grades": book.GRADES,
        "grade": book.GRADES.get(query.get("grade", "")) or (entitlement and entitlement.grade),
    }


def _household(viewer: Viewer, estate: Estate) -> list[dict[str, Any]]:
    order = [post.key for post in book.POSTS]
    return [
        {
            "row": row,
            "name": selectors.retainer_name(viewer, row),
            "absence": absence(row.character) if row.character and known(viewer, row.character) else "",
        }
        for row in sorted(estate.landhold.household.all(), key=lambda row: order.index(row.post))
    ]


def _check(viewer: Viewer, estate: Estate, query: QueryDict) -> dict[str, Any]:
    """The check as the address describes it, so that its odds follow each choice."""
    context: dict[str, Any] = {"checking": True, "edge_only": not viewer.runs(estate.landhold.campaign_id)}
    if viewer.right(estate.administrator) >= Right.PLAY:
        sheet = sheet_of(estate.administrator)
        context["edge_left"] = sheet.health.edge_left
        context["specialty"] = sheet.profile.skill(ADMINISTRATION).holding.specialty
    with collecting() as problems, suppress(Forbidden):
        chosen = LandholdCheckInput.read_form(query)
        approach = {key: value for key, value in chosen.items() if key in ("edge", "specialty", "modifiers")}
        context["planned"] = forecasts.coming_check(viewer, estate, **approach)
    return context | {"problems": problems}
