from itertools import islice
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from characters.gear.rules.book import ITEMS
from characters.gear.rules.quality import QUALITIES, STANDARD
from characters.shop import selectors as shop
from characters.shop.inputs import SettingInput
from characters.shop.shelf import MOST_COMPARED
from combat.comparison.inputs import ComparisonInput
from combat.comparison.rules import USUAL_LEVEL
from combat.comparison.selectors import Comparison, compare
from core import limits
from core.rulebook import names
from core.web.errors import collecting
from core.web.pages import PageRequest, viewer_of

MOST_MATCHES = 8
MOST_SUGGESTED = 300


def comparison(request: PageRequest) -> HttpResponse:
    viewer, query = viewer_of(request), request.GET
    ids = SettingInput.read({name: query[name] for name in ("campaign", "character") if query.get(name)})
    campaign, character = shop.setting(viewer, ids.get("campaign_id"), ids.get("character_id"))
    found = None
    with collecting() as problems:
        asked = ComparisonInput.read_query(query)
        found = compare(viewer, campaign, character, **{k: v for k, v in asked.items() if k not in ids})
    items = list(dict.fromkeys(query.getlist("items")))[:MOST_COMPARED]
    quality = QUALITIES.get(query.get("quality", "")) or STANDARD
    if found is None:  # the figures stay in sight while a name is half typed
        with collecting():
            found = compare(viewer, campaign, character, items=items, quality=quality)
    catalogue, typed = shop.house_of(campaign).catalogue(ITEMS), query.get("_q", "").strip()[: limits.NAME_LENGTH]
    owned = list(character.gear.filter(archived=False)) if character else []
    matches = [(f"Own {each.name}", str(each.pk)) for each in owned if typed and names.matches(typed, each.name)]
    matches += [(each.name, each.key) for each in (catalogue.search(typed)[:MOST_MATCHES] if typed else ())]
    context = {
        "campaign": campaign,
        "character": character,
        "problems": problems,
        "items": items,
        "full": len(items) == MOST_COMPARED,
        "matches": [(label, [*items, key]) for label, key in matches if key not in items],
        "armors": islice((each for each in catalogue if each.armor), MOST_SUGGESTED),
        "weapons": islice((each for each in catalogue if each.weapon), MOST_SUGGESTED),
        "qualities": QUALITIES,
        "quality": quality,
        "usual_level": USUAL_LEVEL,
    }
    return render(request, "combat/comparison/compare.html", context | (_table(found, items) if found else {}))


def _table(found: Comparison, items: list[str]) -> dict[str, Any]:
    columns = found.columns
    expected = [max(each.expected for each in c.forecasts) for c in columns if c.forecasts and c.held.item.weapon]
    return {
        "found": found,
        "columns": [(column, [each for each in items if each != column.asked]) for column in columns],
        "has_weapons": any(column.held.item.weapon for column in columns),
        "has_armor": any(column.held.item.armor for column in columns),
        "has_forecasts": any(column.forecasts is not None for column in columns),
        "best": max(expected) if len(expected) > 1 else None,
    }
