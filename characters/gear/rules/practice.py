"""How many units the servers of a combat simulation can run."""

import re

from characters.gear.rules.book import Item

SERVES = re.compile(r"serves ([0-9]{1,6}) units", re.IGNORECASE)
LINKS = re.compile(r"links up to ([0-9]{1,6}) units", re.IGNORECASE)


def units_served(item: Item, servers: int) -> int | None:
    """In one exercise. None for anything that is not a server."""
    if (each := _figure(SERVES, item)) is None:
        return None
    return min(each * servers, _figure(LINKS, item) or each)


def _figure(pattern: re.Pattern[str], item: Item) -> int | None:
    return next((int(found[1]) for found in map(pattern.fullmatch, item.tags) if found), None)
