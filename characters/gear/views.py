from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from characters.gear.rules import effects, kit
from characters.gear.rules.lapses import MAINTENANCE
from characters.gear.selectors import GEAR, possession, possessions_of
from characters.identity.models import Character
from characters.stats.rules.profile import Profile
from characters.stats.selectors import profile_of
from core.ledger import services as ledger
from core.web.pages import PageRequest, viewer_of

RECENT_LINES = 8


def gear_context(character: Character, profile: Profile) -> dict[str, Any]:
    """What is owned, for the Gear tab. `shop` serves that, and adds the catalogue and the stash."""
    possessions = possessions_of(character, profile)
    lines = list(ledger.lines(character.purse_id)[:RECENT_LINES])
    return {
        "possessions": possessions,
        "load": kit.load_of(possessions, profile.score("STR"), profile.house),
        "by_kind": kit.by_kind(possessions),
        "maintenance": profile.house[MAINTENANCE],
        "lines": lines,
        "balance": lines[0].balance if lines else 0,
    }


def item_context(request: PageRequest, gear_id: UUID) -> dict[str, Any]:
    """For any page that extends `item_frame.html`."""
    gear = viewer_of(request).fetch_private(GEAR, gear_id)
    character, profile = gear.character, profile_of(gear.character)
    held = possession(gear, profile)
    return {"gear": gear, "held": held, "profile": profile, "character": character, "campaign": character.campaign}


def item(request: PageRequest, gear_id: UUID) -> HttpResponse:
    context = item_context(request, gear_id)
    context |= {
        "effects": effects.lines_of(context["held"].item, context["profile"].skills_known),
        "at_work": effects.is_at_work(context["held"]),
    }
    return render(request, "characters/gear/item.html", context)
