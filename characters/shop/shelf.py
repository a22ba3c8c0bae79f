"""The catalogue as a part of a page. The Gear tab, the Reference and a kit all show this one."""

from collections.abc import Sequence
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, QueryDict

from characters.gear.rules.book import ITEMS
from characters.gear.rules.quality import QUALITIES, STANDARD
from characters.shop.rules import browsing
from characters.shop.rules.browsing import Shopper, Wanted
from core import limits
from core.rulebook.house import HouseRules

ON_A_PAGE = 12
MOST_COMPARED = 6
ORDERS = {
    "": "Best match",
    "name": "By name",
    "cost": "Cheapest",
    "-cost": "Dearest",
    "mass": "Lightest",
    "-damage": "Most damage",
    "-bar": "Best armor",
}


def shelf_context(request: HttpRequest, house: HouseRules, shopper: Shopper) -> dict[str, Any]:
    # A panel over the shop keeps the shop's own query in `_shop`, which its form does not send on.
    query = QueryDict(request.GET["_shop"]) if "_shop" in request.GET else request.GET
    catalogue = house.catalogue(ITEMS)
    categories = browsing.shelves_of(catalogue).categories
    kind = _among(query.get("kind"), list(categories))
    wanted = Wanted(
        search=query.get("q", "").strip()[: limits.NAME_LENGTH],
        kind=kind,
        category=_among(query.get("group"), categories.get(kind, ())),
        affordable=bool(shopper.allowance and query.get("affordable")),
        findable=bool(query.get("findable")),
        legal=bool(shopper.allowance and query.get("legal")),
        ordering=_among(query.get("ordering"), list(ORDERS)),
        quality=QUALITIES.get(query.get("quality", "")) or STANDARD,
    )
    found = browsing.browse(catalogue, wanted, shopper)
    if guessed := not found and wanted == Wanted(wanted.search):
        found = catalogue.nearest(wanted.search)
    page = Paginator(found, ON_A_PAGE).get_page(query.get("page"))
    picked = list(dict.fromkeys(filter(None, map(catalogue.get, query.getlist("pick")[:MOST_COMPARED]))))
    keys = [item.key for item in picked]
    return {
        "shelf_query": query,
        "shopper": shopper,
        "wanted": wanted,
        "kinds": list(categories),
        "categories": categories.get(kind, ()),
        "orders": ORDERS,
        "qualities": QUALITIES,
        "guessed": guessed,
        "page": page,
        "listings": [(browsing.listing(item, catalogue, shopper), _toggled(keys, item.key)) for item in page],
        "picked": picked,
        "picked_keys": keys,
    }


def _among(value: str | None, known: Sequence[str]) -> str:
    """A choice that no longer applies, such as a category of another kind, is dropped."""
    return value if value and value in known else ""


def _toggled(keys: list[str], key: str) -> list[str]:
    return [each for each in keys if each != key] if key in keys else [*keys, key][-MOST_COMPARED:]
