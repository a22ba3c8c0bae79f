"""The phases of a turn, and how a unit can move in it."""

from enum import StrEnum


class Phase(StrEnum):
    SETUP = "setup"
    MOVE = "move"
    FIRE = "fire"
    CLOSE = "close"
    HALF_MOVE = "half_move"
    ENDED = "ended"


class Gait(StrEnum):
    STATIONARY = "stationary"
    CRUISING = "cruising"
    TOP_SPEED = "top_speed"
    JUMPING = "jumping"


class Cover(StrEnum):
    OPEN = "open"
    LOW_OBSTACLES = "low_obstacles"
    LIGHT_WOODS = "light_woods"
    HEAVY_WOODS = "heavy_woods"
    LIGHT_BUILDING = "light_building"
    HEAVY_BUILDING = "heavy_building"
    REINFORCED_BUILDING = "reinforced_building"
    NATURAL_FORTRESS = "natural_fortress"
