"""Lets a character's pages lead to their land, though they belong to a lower app."""

from typing import Any

from django import template

from campaigns.landholds import selectors
from campaigns.landholds.rules.tenure import entitlement_of
from characters.identity.models import Character
from characters.stats.rules.profile import Profile

register = template.Library()


@register.inclusion_tag("campaigns/landholds/_held.html")
def land_held_by(character: Character, profile: Profile) -> dict[str, Any]:
    """For a page that only the character's player and the GMs see."""
    held = selectors.LANDHOLDS.filter(holder=character, archived=False)
    return {"character": character, "held": held, "entitlement": entitlement_of(profile)}
