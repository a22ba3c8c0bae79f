"""Lets a GM send creatures into a fight from the bestiary, which knows nothing of combat."""

from typing import Any

from django import template

from combat.encounters.selectors import visible_encounters
from core.access.models import Campaign
from core.web.pages import viewer_of
from creatures.species.rules import Known

register = template.Library()


@register.inclusion_tag("combat/muster/_from_bestiary.html", takes_context=True)
def add_to_encounter(context: template.RequestContext, campaign: Campaign, species: Known) -> dict[str, Any]:
    encounters = visible_encounters(viewer_of(context.request)).filter(campaign=campaign, ended=False)
    return {"campaign": campaign, "species": species, "encounters": encounters, "form_key": context["form_key"]}
