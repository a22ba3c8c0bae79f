"""Lets the campaign's tabs lead to a unit, whichever app draws the page."""

from django import template
from django.urls import reverse

from campaigns.units import selectors
from campaigns.units.models import Unit
from core.access.models import Campaign
from core.web.pages import viewer_of

register = template.Library()


@register.simple_tag(takes_context=True)
def current_unit(context: template.RequestContext, campaign: Campaign) -> Unit | None:
    """The page's own, or else the first that the user may see."""
    return context.get("unit") or selectors.visible(viewer_of(context.request)).filter(campaign=campaign).first()


@register.simple_tag(takes_context=True)
def units_in_sight(context: template.RequestContext, campaign: Campaign) -> list[Unit]:
    return list(selectors.visible(viewer_of(context.request)).filter(campaign=campaign))


@register.simple_tag(takes_context=True)
def same_page_of(context: template.RequestContext, unit: Unit) -> str:
    """This page for another unit, or its roster if this one is about more than a unit."""
    match = context.request.resolver_match
    same = match and list(match.kwargs) == ["unit_id"]
    return reverse(match.view_name if match and same else "unit", args=[unit.pk])
