"""The system sheet, as a PDF."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.http import HttpResponse

from campaigns.links.kinds import Scope
from campaigns.worlds import notes, selectors
from campaigns.worlds.models import Planet
from campaigns.worlds.rules.summary import star_lines
from campaigns.worlds.surveys import Survey, planet_count, surveys_of
from core.access.check import Viewer
from core.files.pdf import pdf_response


def system_sheet(
    viewer: Viewer,
    system_id: UUID,
    maps: Callable[[list[Planet]], list[dict[str, Any]]],
    *,
    paper: str = "a4",
    players: bool = False,
) -> HttpResponse:
    """Maps lie above this feature, so they serve the sheet and pass in its last pages."""
    system = viewer.fetch(selectors.CHARTED, system_id)
    secrets = viewer.runs(system.campaign_id) and not players
    surveys = surveys_of(system, secrets=secrets)
    scope = Scope(viewer.as_players() if players else viewer, system.campaign)
    written = [(each, notes.for_print(scope, each.planet, secrets=secrets)) for each in surveys]
    *travel, habitability, zone = star_lines(system.sun)
    data = {
        "title": system.name,
        "kind": "Star system, with the GM's secrets" if secrets else "Star system",
        "figures": [
            ("Star", system.star, system.star_name),
            *((line.name, line.figure, line.note) for line in travel),
            ("Planets", str(planet_count(surveys)), f"in {system.slots} orbits"),
        ],
        "lead": f"Life zone {zone.figure}: {zone.note}. Habitability {habitability.figure}.",
        "orbits": [_orbit(each) for each in surveys],
        "worlds": [_world(each, texts) for each, texts in written if each.world.surface or texts],
        "maps": maps([each.planet for each in surveys]),
        "notes": notes.for_print(scope, system, secrets=secrets),
    }
    return pdf_response("system.typ", data, paper=paper, name=f"{system} system", files={})


def _orbit(survey: Survey) -> dict[str, Any]:
    world = survey.world
    name = "" if survey.vacant else survey.planet.name
    shape = {"slot": str(world.slot), "body": world.body, "zone": world.in_life_zone}
    return shape | {"name": name, "kind": survey.kind, "gist": survey.gist}


def _world(survey: Survey, written: list[tuple[str, str]]) -> dict[str, Any]:
    return {
        "name": survey.planet.name,
        "lines": [(line.name, line.figure, line.note) for line in survey.lines],
        "notes": [*((each.rule, each.text) for each in survey.reminders), *written],
    }
