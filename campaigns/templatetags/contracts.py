"""Lets other pages show a fight's contract, and the GM's form for an offer."""

from typing import Any

from django import template

from campaigns.contracts import selectors
from campaigns.contracts.models import Contract
from campaigns.contracts.rules.book import EMPLOYERS, MISSIONS
from combat.encounters.models import Encounter
from core.web.pages import viewer_of

register = template.Library()


@register.simple_tag(takes_context=True)
def contract_of(context: template.RequestContext, encounter: Encounter) -> Contract | None:
    return selectors.contract_of(viewer_of(context.request), encounter)


@register.simple_tag
def contract_book() -> dict[str, Any]:
    return {"missions": MISSIONS, "employers": EMPLOYERS}
