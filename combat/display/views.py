from typing import Any

from combat.encounters.selectors import Scene
from core.web.pages import PageRequest


def display_context(request: PageRequest, scene: Scene) -> dict[str, Any]:
    editing = (seat for seat in scene.seats if scene.by_gm and str(seat.id) == request.GET.get("_edit"))
    return {"editing": next(editing, None), "sides": sorted({seat.combatant.side for seat in scene.seats})}
