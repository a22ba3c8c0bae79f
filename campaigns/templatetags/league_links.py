"""Panels that join the league's pages to files and battles, which those pages' own features know nothing of."""

from typing import Any

from django import template
from django.template import Context

from campaigns.league_links import export, reports
from campaigns.league_links.selectors import battle_of, lineup_of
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
    viewer, lineup, link = viewer_of(context["request"]), lineup_of(match), battle_of(match.pk)
    able = not all(each.barred for each in lineup.entrants)
    return {
        "lineup": lineup,
        "left_to_do": list(export.left_to_do(lineup)),
        "battle": link.battle if link and viewer.right(link.battle) >= Right.VIEW else None,
        "may_start": able and not link and viewer.right(lineup.force.trinary) >= Right.PLAY,
    }


@register.simple_tag(takes_context=True)
def battle_to_read(context: Context, trinary: Trinary) -> dict[str, Any]:
    """The three-dice battle whose Conditions are still to be stored, with its report once that is asked for."""
    request = context["request"]
    link = last_battle(viewer_of(request), trinary.pk)
    if not link or link.recorded:
        return {}
    wanted = request.GET.get("read") == "battle"
    return {"battle": link.battle, "report": reports.of_battle(reread(trinary), link) if wanted else None}
