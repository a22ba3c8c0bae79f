from collections import Counter
from typing import Any
from uuid import UUID

from combat.encounters.selectors import Scene
from core.web.pages import PageRequest


def aftermath_context(request: PageRequest, scene: Scene) -> dict[str, Any]:
    return {"tally": _tally(scene)} if scene.by_gm and scene.encounter.ended else {}


def _tally(scene: Scene) -> list[tuple[str, int, int]]:
    """Damage dealt and taken."""
    dealt: Counter[UUID | None] = Counter()
    taken: Counter[UUID] = Counter()
    for attacker, target, damage in scene.encounter.hits.values_list("attacker", "target", "damage"):
        dealt[attacker] += damage
        taken[target] += damage
    return [(seat.name, dealt[seat.id], taken[seat.id]) for seat in scene.seats]
