from typing import Any

from characters.building.rules.templates import TEMPLATES
from characters.npcs.rules import STOCK
from combat.encounters.selectors import Scene, regulars
from core.web.pages import PageRequest


def muster_context(request: PageRequest, scene: Scene) -> dict[str, Any]:
    if not scene.by_gm:
        return {}
    present = {seat.combatant.character_id for seat in scene.seats}
    own = (each for each in regulars(scene.encounter) if each.is_npc or each.pk not in present)
    return {"recruits": [*(each.name for each in own), *(each.name for each in (*STOCK, *TEMPLATES))]}
