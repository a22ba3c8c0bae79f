from django import template

from core.access.models import Campaign
from core.places.models import Place, existing
from core.places.selectors import UNKNOWN, visible_places
from core.web.pages import viewer_of

register = template.Library()


@register.simple_tag(takes_context=True)
def places_in(context: template.RequestContext, campaign: Campaign) -> list[Place]:
    return list(visible_places(viewer_of(context.request)).filter(campaign=campaign))


@register.simple_tag(takes_context=True)
def world_name(context: template.RequestContext, place: Place | None) -> str:
    """As the user knows it. Empty for nowhere."""
    if not (place and existing(place)):
        return ""
    return place.name if viewer_of(context.request).right(place) else UNKNOWN
