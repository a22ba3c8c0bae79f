"""Maps as a PDF, alone or after their system's sheet."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse

from campaigns.links.kinds import Scope
from campaigns.links.texts import Reader
from campaigns.maps.atlas import atlas_of
from campaigns.maps.drawing import draw
from campaigns.maps.models import MapSeed
from campaigns.worlds.models import Planet
from campaigns.worlds.sheet import system_sheet
from core.access.check import Viewer
from core.files.pdf import pdf_response
from core.hexes import CORNERS


def map_pdf(viewer: Viewer, planet: Planet, *, paper: str = "a4", players: bool = False) -> HttpResponse:
    title = f"Map of {planet}"
    data = {"title": title, "map": _printed(viewer, planet, players=players)}
    return pdf_response("map.typ", data, paper=paper, name=title, files={})


def sheet_with_maps(viewer: Viewer, system_id: UUID, *, paper: str = "a4", players: bool = False) -> HttpResponse:
    def maps(planets: list[Planet]) -> list[dict[str, Any]]:
        marked = set(MapSeed.objects.filter(planet__in=planets).values_list("planet", flat=True))
        wanted = (each for each in planets if each.has_map and (each.pk in marked or each.world.habitable))
        return [_printed(viewer, planet, players=players) for planet in wanted]

    return system_sheet(viewer, system_id, maps, paper=paper, players=players)


def _printed(viewer: Viewer, planet: Planet, *, players: bool) -> dict[str, Any]:
    """What `planet-map` in `atlas.typ` takes."""
    atlas = atlas_of(viewer, planet, secrets=not players)
    scope = Scope(viewer.as_players() if players else viewer, planet.system.campaign)
    notes = Reader(scope, (pin.note for pin in atlas.pins))
    drawing = draw(atlas)
    board = drawing.board
    return {
        "name": atlas.planet.name,
        "lead": f"{atlas.planet.system} system · {atlas.water_percent}% water",
        "frame": board.frame,
        "corners": CORNERS,
        "tiles": {each.key: (each.name, each.color, each.glyph, count) for each, count in atlas.legend},
        "hexes": [(spot.x, spot.y, each.cell, each.tile.key) for each in board.hexes for spot in each.spots],
        "rows": [(y, area.latitude, area.temperature) for y, area in drawing.rows],
        "markers": [(each.x, each.y, each.pin.kind_row.glyph) for each in drawing.markers],
        "captions": [(each.x, each.y, each.text, each.region) for each in drawing.captions],
        "pins": [
            (pin.name, pin.kind_row.glyph, pin.kind_row.name, pin.secret, pin.cell, notes.plain(pin.note))
            for pin in atlas.pins
        ],
    }
