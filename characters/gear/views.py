from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from characters.gear.rules import effects, kit
from characters.gear.rules.book import ITEMS
from characters.gear.selectors import GEAR, allowance_of, possession, possessions_of
from characters.identity.models import Character
from characters.stats.rules.profile import Profile
from characters.stats.selectors import profile_of
from core import limits
from core.ledger import services as ledger
from core.rulebook import names
from core.web.pages import PageRequest, viewer_of

SHELF = 25
RECENT_LINES = 8
STAPLES = (
    "auto-pistol",
    "rifle-automatic",
    "knife-dagger-bayonet",
    "flak-vest",
    "medical-kit",
    "basic-field-kit",
)


def gear_context(request: PageRequest, character: Character, profile: Profile) -> dict[str, Any]:
    """For the Gear tab, which `assets` serves so that it can add Wealth and Equipped checks to the shop."""
    possessions, allowance = possessions_of(character, profile), allowance_of(character, profile)
    # A panel over the shop keeps the search as `_q`, which its form does not send on.
    query = request.GET.get("q", request.GET.get("_q", "")).strip()[: limits.NAME_LENGTH]
    found = ITEMS.search(query) if query else [ITEMS[key] for key in STAPLES]
    shelf = found[:SHELF] or [ITEMS.find(name) for name in names.nearest(query, (item.name for item in ITEMS))]
    lines = list(ledger.lines(character.purse_id)[:RECENT_LINES])
    return {
        "possessions": possessions,
        "load": kit.load_of(possessions, profile.score("STR"), profile.house),
        "allowance": allowance,
        "lines": lines,
        "balance": lines[0].balance if lines else 0,
        "query": query,
        "found": len(found),
        "shelf": [(item, allowance.objection(item)) for item in shelf],
    }


def item_context(request: PageRequest, gear_id: UUID) -> dict[str, Any]:
    """For any page that extends `item_frame.html`."""
    gear = viewer_of(request).fetch_private(GEAR, gear_id)
    character, profile = gear.character, profile_of(gear.character)
    held = possession(gear, profile)
    return {"gear": gear, "held": held, "profile": profile, "character": character, "campaign": character.campaign}


def item(request: PageRequest, gear_id: UUID) -> HttpResponse:
    context = item_context(request, gear_id)
    context |= {"effects": effects.lines_of(context["held"].item), "at_work": effects.is_at_work(context["held"])}
    return render(request, "characters/gear/item.html", context)
