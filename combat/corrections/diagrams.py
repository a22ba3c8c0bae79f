"""Where the hits in the log landed, drawn on a body."""

import re
from collections.abc import Sequence
from functools import lru_cache
from uuid import UUID

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from characters.health.rules.anatomy import SITES, Side
from characters.health.rules.notes import zones_of
from combat.encounters.selectors import Scene
from core.journal.selectors import SeenEntry

ZONES = {site.on(side): (site.part, side if site.part.is_limb else None) for site in SITES.values() for side in Side}


def diagrams(scene: Scene, entries: Sequence[SeenEntry]) -> dict[UUID, SafeString]:
    """For entries with one victim. A diagram shows only what the entry's words already tell the viewer."""
    told = {entry.id: " ".join((entry.report.text, *entry.report.lines)) for entry in entries}
    people = [seat.id for seat in scene.seats if not seat.combatant.character.is_creature]
    hits = scene.encounter.hits.filter(dealt_in__in=told, target__in=people)
    struck: dict[UUID, dict[UUID, set[str]]] = {}
    for entry_id, victim_id, location in hits.exclude(location="").values_list("dealt_in", "target", "location"):
        if location in told[entry_id]:
            struck.setdefault(entry_id, {}).setdefault(victim_id, set()).update(re.split(", | and ", location))
    return {entry_id: _drawn(frozenset(*victims.values())) for entry_id, victims in struck.items() if len(victims) == 1}


@lru_cache(maxsize=200)
def _drawn(sites: frozenset[str]) -> SafeString:
    struck = {ZONES.get(site) for site in sites}
    zones = [(zone, (zone.part, zone.side) in struck) for zone in zones_of(())]
    return render_to_string("combat/corrections/_struck.html", {"zones": zones})
