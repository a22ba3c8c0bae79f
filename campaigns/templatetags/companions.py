"""Puts a character's animals on their sheet, though it is drawn by a lower app."""

from typing import Any

from django import template

from campaigns.companions.selectors import on_sheet
from characters.sheet.selectors import Dossier
from creatures.animals.rules import dog

register = template.Library()


@register.inclusion_tag("campaigns/companions/_sheet.html")
def animals_on_sheet(dossier: Dossier) -> dict[str, Any]:
    character = dossier.character
    return {"character": character, "companions": on_sheet(dossier), "handler": character.template == dog.TEMPLATE}
