"""Puts the GM's calls before a player on every page of the campaign, whichever app draws it."""

from typing import Any

from django import template

from campaigns.checks.selectors import waiting_for
from core.access.models import Campaign
from core.web.pages import viewer_of

register = template.Library()

SHOWN = 2


@register.inclusion_tag("campaigns/checks/_waiting.html", takes_context=True)
def waiting_checks(context: template.RequestContext, campaign: Campaign) -> dict[str, Any]:
    return {"asks": waiting_for(viewer_of(context.request), campaign)[:SHOWN]}
