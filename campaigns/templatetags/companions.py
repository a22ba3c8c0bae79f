"""Puts animals on a character's sheet and in the bestiary, though lower apps draw those."""

from typing import Any

from django import template

from campaigns.companions.selectors import on_sheet
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS
from characters.sheet.selectors import Dossier
from core.access.models import Campaign
from core.web.pages import viewer_of
from creatures.animals.rules import dog
from creatures.species.rules import Known

register = template.Library()


@register.inclusion_tag("campaigns/companions/_sheet.html")
def animals_on_sheet(dossier: Dossier) -> dict[str, Any]:
    character = dossier.character
    return {"character": character, "companions": on_sheet(dossier), "handler": character.template == dog.TEMPLATE}


@register.inclusion_tag("campaigns/companions/_from_bestiary.html", takes_context=True)
def give_as_companion(context: template.RequestContext, campaign: Campaign | None, species: Known) -> dict[str, Any]:
    played = CHARACTERS.filter(viewer_of(context.request).visible(owner="owner"), campaign=campaign, archived=False)
    masters = played.filter(kind=Character.Kind.PC, vitals__dead=False)
    return {"species": species, "masters": masters, "is_gm": context["is_gm"], "form_key": context["form_key"]}
