"""The board game's heat scale, which the three-dice rules keep."""

from dataclasses import dataclass
from pathlib import Path

from combat.battles.rules.turn import Gait
from combat.designs.rules.blueprint import Role
from combat.designs.rules.parts import System
from combat.machines.rules.condition import Condition
from core.dice.modifiers import Modifier, Modifiers, nonzero
from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parent.parent / "data"
GAIT_HEAT = {Gait.STATIONARY: 0, Gait.CRUISING: 1, Gait.TOP_SPEED: 2}
LEAST_JUMP_HEAT, ENGINE_HEAT, STANDING_HEAT = 3, 5, 1
MOST_HEAT = 999


@dataclass(frozen=True, slots=True)
class HeatLevel:
    heat: int
    speed: int  # off the cruising speed
    fire: int  # on the target number
    shutdown: int  # what 2D6 must reach to avoid it, or 0 if there is no risk
    explosion: int


def _level(row: Row) -> HeatLevel:
    return HeatLevel(**{name: int(cell or 0) for name, cell in row.items()})


HEAT_SCALE = read_table(DATA / "heat.csv", _level)


def heat_level(heat: int) -> HeatLevel:
    return next(level for level in reversed(HEAT_SCALE) if heat >= level.heat)


def movement_heat(gait: Gait, hexes: int) -> int:
    return max(LEAST_JUMP_HEAT, hexes) if gait is Gait.JUMPING else GAIT_HEAT[gait]


def running_heat(condition: Condition, *, shut_down: bool) -> Modifiers:
    """What its engine leaks and its sinks take away in a turn."""
    blueprint = condition.blueprint
    sinks = blueprint.heat_sinks - sum(not condition.works(sink) for sink in condition.fitted(Role.HEAT_SINK))
    return nonzero(
        Modifier("Engine hits", 0 if shut_down else ENGINE_HEAT * condition.hits_on(System.ENGINE)),
        Modifier("Heat sinks", -max(0, sinks) * (2 if blueprint.double_sinks else 1)),
    )
