"""Panels that join the league's pages to files and battles, which those pages' own features know nothing of."""

from typing import Any

from django import template
from django.template import Context

from campaigns.league_links import export, reports
from campaigns.league_links.selectors import engagement_of, lineup_of
from campaigns.league_links.services.aftermath import last_battle
from campaigns.missions.models import Match
from campaigns.trinaries.models import Trinary
from campaigns.trinaries.selectors import reread
from core.access.claims import Right
from core.web.pages import viewer_of

register = template.Library()


@register.simple_tag(takes_context=True)
def field_of(context: Context, match: Match) -> dict[str, Any]:
    """For a match whose bidding is won."""
    viewer, lineup, engagement = viewer_of(context["request"]), lineup_of(match), engagement_of(match.pk)
    able = not all(each.barred for each in lineup.entrants)
    return {
        "lineup": lineup,
        "left_to_do": list(export.left_to_do(lineup)),
        "battle": engagement.battle if engagement and viewer.right(engagement.battle) >= Right.VIEW else None,
        "may_start": able and not engagement and viewer.right(lineup.force.trinary) >= Right.PLAY,
    }


@register.simple_tag(takes_context=True)
def battle_to_read(context: Context, trinary: Trinary) -> dict[str, Any]:
    """The three-dice battle whose Conditions are still to be stored, with its report once that is asked for."""
    request = context["request"]
    engagement = last_battle(viewer_of(request), trinary.pk)
    if not engagement or engagement.recorded:
        return {}
    wanted = request.GET.get("read") == "battle"
    return {"battle": engagement.battle, "report": reports.of_battle(reread(trinary), engagement) if wanted else None}
