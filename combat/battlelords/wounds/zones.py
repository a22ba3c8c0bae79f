"""The body diagram. It is seen from the front, so the fighter's right is on the left."""

from dataclasses import dataclass

from combat.battlelords.basics.rules.kinds import Location
from combat.battlelords.fighters.rules.fighter import Cover, Critical, Fighter

WIDTH = 320
LABEL_WIDTH = 102
RIGHT = WIDTH - LABEL_WIDTH

# Each label's corner, and the point on the body that its line leads to.
_PLACES = {
    Location.HEAD: (0, 1, 152, 30),
    Location.CHEST: (RIGHT, 1, 168, 60),
    Location.RIGHT_ARM: (0, 59, 131, 76),
    Location.LEFT_ARM: (RIGHT, 59, 189, 76),
    Location.ABDOMEN: (0, 117, 152, 106),
    Location.RIGHT_LEG: (0, 175, 150, 176),
    Location.LEFT_LEG: (RIGHT, 175, 170, 176),
}
_SHAPES = {"arm": ("arm", "hand"), "leg": ("leg", "foot")}


@dataclass(frozen=True, slots=True)
class Zone:
    location: Location
    cover: Cover | None
    criticals: tuple[Critical, ...]
    x: int
    y: int
    to_x: int
    to_y: int

    @property
    def shapes(self) -> tuple[str, ...]:
        return _SHAPES.get(self.location.part, (self.location.part,))

    @property
    def mirrored(self) -> bool:
        return self.location.startswith("left")

    @property
    def from_x(self) -> int:
        return self.x or LABEL_WIDTH

    @property
    def state(self) -> str:
        if not self.cover:
            return "bare"
        if not self.cover.integrity:
            return "ruined"
        return "sound" if self.cover.whole else "worn"

    @property
    def untreated(self) -> bool:
        return any(not each.treated for each in self.criticals)

    @property
    def armor(self) -> str:
        if not (cover := self.cover):
            return "No armor"
        if not cover.integrity:
            return f"{cover.name}: ruined"
        return (
            f"{cover.name}: Threshold {cover.threshold}, Absorption {cover.absorption} of {cover.full_absorption}, "
            f"Integrity {cover.integrity} of {cover.full_integrity}"
        )


def zones_of(fighter: Fighter) -> list[Zone]:
    return [
        Zone(where, fighter.cover(where), tuple(each for each in fighter.criticals if each.location is where), *place)
        for where, place in _PLACES.items()
    ]
