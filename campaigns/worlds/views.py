from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from campaigns.worlds import diagram, selectors
from campaigns.worlds.models import FREE_FIELDS, Planet
from campaigns.worlds.rules import society
from campaigns.worlds.rules.examples import EXAMPLES
from campaigns.worlds.rules.stars import COLORS
from campaigns.worlds.rules.summary import star_lines
from campaigns.worlds.surveys import planet_count, survey_of, surveys_of
from core.records import name_search
from core.web.pages import SHORT_PAGE, PageRequest, page_of, viewer_of

HINTS = {"usilr": "Technology, industry, raw materials, output and farming, from A to F."}


def worlds(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id)
    rows = (selectors.CHARTED & selectors.visible_systems(viewer)).filter(campaign=campaign)
    if query := request.GET.get("q", ""):
        holding = Planet.objects.filter(name_search(query), archived=False).values("system")
        rows = rows.filter(name_search(query)) | rows.filter(pk__in=holding)
    page = page_of(request, rows, size=SHORT_PAGE)
    context = {
        "campaign": campaign,
        "page": page,
        "systems": [(each, surveys_of(each, secrets=viewer.runs(campaign_id))) for each in page],
        "deleted": selectors.deleted_systems(viewer).filter(campaign=campaign),
        "examples": EXAMPLES,
        "settlements": society.SETTLEMENT.options,
        "realms": society.REALM.options,
    }
    return render(request, "campaigns/worlds/worlds.html", context)


def system(request: PageRequest, system_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    row = viewer.fetch(selectors.CHARTED, system_id)
    gm = viewer.runs(row.campaign_id)
    surveys = surveys_of(row, secrets=gm)
    context = {
        "campaign": row.campaign,
        "system": row,
        "color": COLORS[row.star[0]],
        "star": star_lines(row.sun),
        "readings": row.primary.workings if gm else [],
        "surveys": surveys,
        "planet_count": planet_count(surveys),
        "habitable": any(each.world.habitable for each in surveys),
        "diagrams": [diagram.across(surveys), diagram.down(surveys)],
    }
    return render(request, "campaigns/worlds/system.html", context)


def planet(request: PageRequest, planet_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    row = viewer.fetch(selectors.PLANETS, planet_id)
    survey = survey_of(row, secrets=viewer.runs(row.campaign_id))
    context: dict[str, Any] = {
        "campaign": row.system.campaign,
        "planet": row,
        "survey": survey,
        "nature": [each for each in survey.readings if each.step not in society.STEPS],
        "people": [each for each in survey.readings if each.step in society.STEPS],
        "free": [(name, label, getattr(row, name), HINTS.get(name, "")) for name, label in FREE_FIELDS.items()],
    }
    return render(request, "campaigns/worlds/planet.html", context)
