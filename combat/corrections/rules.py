from dataclasses import replace
from math import ceil

from characters.health.rules.blows import Blow
from characters.health.rules.edge_saves import BY_MARGIN, Outcome
from core.dice.modifiers import Modifier, nonzero, total

HALF = BY_MARGIN[1].factor


def softened(blow: Blow, outcome: Outcome, *, has_location: bool) -> Blow | None:
    """Halves round up. Where hits have no location to move to, luck halves them instead."""
    factor = HALF if outcome.moves and not has_location else outcome.factor
    if not factor:
        return None
    damage, bonus = blow.damage, total(blow.bonus)
    scaled = replace(damage, ap=ceil(damage.ap * factor), bd=ceil(damage.bd * factor))
    on_bonus = Modifier(outcome.name, ceil((damage.bd + bonus) * factor) - scaled.bd - bonus)
    return replace(
        blow,
        damage=scaled,
        bonus=(*blow.bonus, *nonzero(on_bonus)),
        aimed_at=None if outcome.moves else blow.aimed_at,
        spares_life=outcome.spares_life,
    )
