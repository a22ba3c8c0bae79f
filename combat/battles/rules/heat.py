"""The board game's heat scale, which the three-dice rules keep."""

from dataclasses import dataclass
from pathlib import Path

from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parent.parent / "data"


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
