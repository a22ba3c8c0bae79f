from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from characters.gear.rules import kit
from characters.gear.rules.book import ITEMS
from characters.gear.selectors import allowance_of, possessions_of
from characters.identity.selectors import CHARACTERS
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


def gear(request: PageRequest, character_id: UUID) -> HttpResponse:
    character = viewer_of(request).fetch_private(CHARACTERS, character_id)
    profile = profile_of(character)
    possessions, allowance = possessions_of(character, profile), allowance_of(character, profile)
    query = request.GET.get("q", "").strip()[: limits.NAME_LENGTH]
    found = ITEMS.search(query) if query else [ITEMS[key] for key in STAPLES]
    shelf = found[:SHELF] or [ITEMS.find(name) for name in names.nearest(query, (item.name for item in ITEMS))]
    lines = list(ledger.lines(character.purse_id)[:RECENT_LINES])
    context = {
        "character": character,
        "campaign": character.campaign,
        "possessions": possessions,
        "load": kit.load_of(possessions, profile.score("STR"), profile.house),
        "allowance": allowance,
        "lines": lines,
        "balance": lines[0].balance if lines else 0,
        "query": query,
        "found": len(found),
        "shelf": [(item, allowance.objection(item)) for item in shelf],
    }
    return render(request, "characters/gear/gear.html", context)
