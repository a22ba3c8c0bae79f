from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from combat.battlelords.basics.guard import playing_campaign
from combat.battlelords.basics.rules.values import HOUSE_VALUES
from combat.battlelords.charts.rules.layouts import LAYOUTS, Line
from combat.battlelords.charts.selectors import charts_of
from core.dice.percentile import HUNDRED
from core.web.pages import PageRequest, viewer_of

SPARE_LINES, MORE_LINES = 2, 12


def charts(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = playing_campaign(viewer, campaign_id)
    found = charts_of(campaign)
    context: dict[str, Any] = {
        "campaign": campaign,
        "charts": [found.chart(layout) for layout in LAYOUTS],
        "values": [(setting, campaign.house[setting]) for setting in HOUSE_VALUES.settings],
    }
    if viewer.runs(campaign.pk) and (layout := LAYOUTS.get(request.GET.get("_edit", ""))):
        spare = 0 if layout.fixed else MORE_LINES if "_more" in request.GET else SPARE_LINES
        context |= {"editing": found.chart(layout), "lines": [*found.lines(layout), *[Line()] * spare][:HUNDRED]}
    return render(request, "combat/battlelords/charts/charts.html", context)
