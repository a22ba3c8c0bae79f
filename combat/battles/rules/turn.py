"""The phases of a turn, and how a unit can move in it."""

from enum import StrEnum


class Phase(StrEnum):
    SETUP = "setup"
    MOVE = "move"
    FIRE = "fire"
    CLOSE = "close"
    HALF_MOVE = "half_move"
    ENDED = "ended"

    @property
    def label(self) -> str:
        return PHASE_LABELS[self]

    @property
    def is_for_moving(self) -> bool:
        return self in (Phase.MOVE, Phase.HALF_MOVE)

    @property
    def following(self) -> "Phase":
        """For a phase of `TURN`. After the last, the next turn begins."""
        return TURN[(TURN.index(self) + 1) % len(TURN)]


TURN = (Phase.MOVE, Phase.FIRE, Phase.CLOSE, Phase.HALF_MOVE)
PHASE_LABELS = dict(zip(Phase, ("Setting up", "Movement", "Fire", "Close combat", "Half move", "Ended"), strict=True))


class Arm(StrEnum):
    """The kinds of unit, in the order in which they move."""

    INFANTRY = "infantry"
    VEHICLE = "vehicle"
    MECH = "mech"
    FLYER = "flyer"

    @property
    def plural(self) -> str:
        return {Arm.INFANTRY: "infantry", Arm.MECH: "'Mechs"}.get(self, f"{self}s")


class Gait(StrEnum):
    STATIONARY = "stationary"
    CRUISING = "cruising"
    TOP_SPEED = "top_speed"
    JUMPING = "jumping"

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


class Cover(StrEnum):
    OPEN = "open"
    LOW_OBSTACLES = "low_obstacles"
    LIGHT_WOODS = "light_woods"
    HEAVY_WOODS = "heavy_woods"
    LIGHT_BUILDING = "light_building"
    HEAVY_BUILDING = "heavy_building"
    REINFORCED_BUILDING = "reinforced_building"
    NATURAL_FORTRESS = "natural_fortress"

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()
