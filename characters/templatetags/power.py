"""What a sheet shows of power NPCs and contacts, which are built on top of it."""

from dataclasses import dataclass
from typing import Any

from django import template
from django.db.models import Q

from characters.advancement.selectors import party
from characters.power import selectors
from characters.power.models import Contact, Tie
from characters.power.selectors import CONNECTIONS, ENEMY, Judged
from characters.power.views import CHOICES
from characters.sheet.selectors import Dossier
from characters.stats.rules.profile import Trait

register = template.Library()


@dataclass(frozen=True, slots=True)
class Circle:
    ties: list[Tie]  # the GM's to know
    contacts: list[Contact]


@register.simple_tag
def circle_of(dossier: Dossier, gm: bool) -> Circle:
    ties = selectors.ties_to(dossier.character)
    return Circle(ties if gm else [], selectors.contacts_among(ties, secrets=gm))


@register.filter
def takes_an_npc(trait: Trait) -> bool:
    return trait.kind.key in (CONNECTIONS, ENEMY) and bool(trait.bought)


@register.inclusion_tag("characters/power/_role.html", takes_context=True)
def role_of(context: template.Context, dossier: Dossier, *, with_advice: bool = True) -> dict[Any, Any]:
    """The cards of someone who is a power NPC or a contact."""
    character = dossier.character
    row, contact = selectors.power_of(character), selectors.contact_of(character)
    runs = bool((row or contact) and context.get("gm"))
    return {
        **context.flatten(),
        **CHOICES,
        "hooks": selectors.hooks(character.campaign_id, ~Q(character=character)) if runs and not contact else (),
        "party": party(character.campaign_id) if runs and character.campaign_id else (),
        "npc": Judged(row, dossier.profile) if row else None,
        "contact": contact,
        "tie": getattr(character, "tie", None) if runs else None,
        "with_advice": with_advice,
    }
