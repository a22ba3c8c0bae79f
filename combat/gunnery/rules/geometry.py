"""Where a target stands from its attacker: typed from the table, or read off a map."""

from dataclasses import dataclass
from enum import StrEnum

from combat.battles.rules.turn import Cover
from core.advice import Advice


class Arc(StrEnum):
    """The attacker's arc that holds the target. Front and rear span 120° on a 'Mech and 90° on a hull."""

    FRONT = "front"
    SIDE = "side"
    REAR = "rear"


@dataclass(frozen=True, slots=True)
class Geometry:
    range: int
    arc: Arc = Arc.FRONT
    from_rear: bool = False  # the attacker is in the target's rear arc
    cover: Cover | None = None  # None for the cover that the target moved into
    advice: tuple[Advice, ...] = ()  # what a map has against the attack, such as a blocked line of sight
