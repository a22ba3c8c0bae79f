"""Lets the pages of characters, units and contracts lead to the hangar, though lower features draw them."""

from typing import Any

from django import template

from campaigns.contracts.models import Contract
from campaigns.hangar import selectors
from campaigns.units.models import Unit
from characters.identity.models import Character
from combat.battles.selectors import visible_battles
from core.web.pages import viewer_of

register = template.Library()


@register.inclusion_tag("campaigns/hangar/_held.html", takes_context=True)
def machines_of(context: template.RequestContext, character: Character) -> dict[str, Any]:
    viewer = viewer_of(context.request)
    return {"character": character, "machines": selectors.shown(viewer, selectors.of_character(viewer, character))}


@register.inclusion_tag("campaigns/hangar/_sorties.html", takes_context=True)
def battles_under(context: template.RequestContext, contract: Contract) -> dict[str, Any]:
    return {"battles": visible_battles(viewer_of(context.request)).filter(pk__in=contract.sorties.values("battle"))}


@register.simple_tag
def machine_upkeep(unit: Unit) -> int:
    return selectors.upkeep_of(unit)
