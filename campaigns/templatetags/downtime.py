"""Leads from a character's own pages to their standing order."""

from typing import Any

from django import template

from campaigns.downtime.cast import ORDERS
from characters.identity.models import Character

register = template.Library()


@register.inclusion_tag("campaigns/downtime/_standing.html")
def standing_order(character: Character, activity: str = "") -> dict[str, Any]:
    """For pages that only the character's player and the GMs can open."""
    return {"character": character, "activity": activity, "order": ORDERS.filter(character=character).first()}
