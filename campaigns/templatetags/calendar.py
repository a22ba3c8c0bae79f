"""The campaign's heading, whichever app draws the page: where things stand, and the dates to advance to."""

from django import template

from campaigns.calendar.strides import strides
from campaigns.hiring.selectors import situation_of
from campaigns.units.models import Unit
from campaigns.units.selectors import Outfit
from core.access.models import Campaign
from core.spelling import long_date, signed
from core.web.pages import viewer_of

register = template.Library()
register.simple_tag(strides)


@register.simple_tag(takes_context=True)
def state_of_play(context: template.RequestContext, campaign: Campaign, unit: Unit | None) -> str:
    viewer = viewer_of(context.request)
    if unit is None:
        return f"{long_date(campaign.date)} · you are {'a GM' if viewer.runs(campaign.pk) else 'a player'}"
    whose = [] if unit.name in campaign.name else [unit.name]
    reputation = f"reputation {signed(Outfit(unit).reputation)}"
    return " · ".join([long_date(campaign.date), *whose, situation_of(viewer, unit), reputation])
