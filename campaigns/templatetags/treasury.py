"""Lets a character's purse lead to a treasury, though its page is drawn by a lower app."""

from django import template

from campaigns.treasury import selectors
from campaigns.units.models import Unit
from characters.identity.models import Character
from core.access.claims import Right
from core.web.pages import viewer_of

register = template.Library()


@register.simple_tag(takes_context=True)
def treasuries(context: template.RequestContext, character: Character) -> list[tuple[Unit, bool]]:
    """The units that the character can pay into, and whether the user may also pay out of each."""
    viewer = viewer_of(context.request)
    return [(unit, viewer.right(unit) >= Right.PLAY) for unit in selectors.units_open_to(viewer, character)]
