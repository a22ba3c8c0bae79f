"""Every route in the URL configuration, and where to find a record for each id in it. Tests use this too."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from django.urls import URLPattern, URLResolver

ID = re.compile(r"(?:<uuid:|{)(\w+)_id[>}]")
LISTED_AS = {
    "stat": "skills",
    "entry": "journal",
    "battlelord_critical": "battlelords/criticals",
    "fight": "battlelords/fights",
    "seat": "battlelords/seats",
    "gear": "gear",
    "homebrew": "homebrew",
    "landhold_event": "landhold-events",
    "landhold_year": "landhold-years",
    "trinary": "trinaries",
    "ability": "abilities",
    "injury": "injuries",
    "match": "matches",
    "personnel": "personnel",
    "power_npc": "power-npcs",
    "protomech_weapon": "protomech-weapons",
    "species": "species",
    "stashed": "stash",
    "suit_fitting": "suit-fittings",
    "fighter": "battlelords/fighters",
    "carried_weapon": "battlelords/carried-weapons",
    "carried_armor": "battlelords/carried-armor",
    "carried_matrix": "battlelords/carried-matrices",
    "kit_line": "kit-lines",
}


def routes(patterns: Iterable[URLPattern | URLResolver], prefix: str = "/") -> Iterator[tuple[str, Any]]:
    """Each with its view."""
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, route)
        else:
            yield route, pattern.callback


def listed_at(kind: str, route: str) -> str:
    """The API's list of the records that `<kind>_id` stands for in this route."""
    if kind == "listing" and (rack := re.search(r"battlelords/armory/\w+", route)):
        return rack[0]
    return "traits" if kind == "stat" and "traits/" in route else LISTED_AS.get(kind, f"{kind}s")
