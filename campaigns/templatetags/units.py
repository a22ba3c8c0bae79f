"""Lets the campaign's tabs lead to a unit, whichever app draws the page."""

from django import template

from campaigns.units import selectors
from campaigns.units.models import Unit
from core.access.models import Campaign
from core.web.pages import viewer_of

register = template.Library()


@register.simple_tag(takes_context=True)
def current_unit(context: template.RequestContext, campaign: Campaign) -> Unit | None:
    """The page's own, or else the first that the user may see."""
    return context.get("unit") or selectors.visible(viewer_of(context.request)).filter(campaign=campaign).first()
