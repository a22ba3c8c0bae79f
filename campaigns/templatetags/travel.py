from django import template

from campaigns.journeys.models import Journey
from campaigns.journeys.selectors import under_way
from campaigns.travel.contents import Present, contents_of
from core.access.models import Campaign
from core.places.models import Place
from core.places.selectors import present_world
from core.web.pages import viewer_of

register = template.Library()


@register.simple_tag(takes_context=True)
def present_on(context: template.RequestContext, place: Place) -> list[Present]:
    return contents_of(viewer_of(context.request), place)


@register.simple_tag
def party_world(campaign: Campaign) -> Place | None:
    return present_world(campaign)


@register.simple_tag
def journey_under_way(campaign: Campaign) -> Journey | None:
    return under_way(campaign)
