"""Who goes next, and who has won."""

from collections.abc import Sequence
from typing import TypeVar
from uuid import UUID

from combat.battles.rules.turn import Arm, Phase
from combat.battles.rules.unit import Unit

T = TypeVar("T")


def sides_in_turn(from_the_loser: Sequence[T], turn: int) -> list[T]:
    """Whoever moved first in one turn has the initiative in the next, and so moves last."""
    first = max(0, turn - 1) % max(1, len(from_the_loser))
    return [*from_the_loser[first:], *from_the_loser[:first]]


def due(units: Sequence[Unit], side_ids: Sequence[UUID], phase: Phase) -> list[Unit]:
    """The units of which one goes next: the slowest arm that is left, of the side with the fewest goes in it.

    Attacks are simultaneous, so in their phases nobody waits for anybody.
    """
    waiting = [unit for unit in units if not unit.acted and unit.acts_in(phase)]
    if not (waiting and phase.is_for_moving):
        return waiting
    arm = min((unit.arm for unit in waiting), key=list(Arm).index)
    ready = [unit for unit in waiting if unit.arm is arm]
    gone = [unit.side_id for unit in units if unit.acted and unit.arm is arm]
    side_id = min((pk for pk in side_ids if any(unit.side_id == pk for unit in ready)), key=gone.count)
    return [unit for unit in ready if unit.side_id == side_id]


def last_standing(units: Sequence[Unit]) -> set[UUID] | None:
    """The one side that is left, or no side at all. None while the battle is undecided."""
    standing = {unit.side_id for unit in units if not unit.out}
    return standing if len(standing) < 2 <= len({unit.side_id for unit in units}) else None
