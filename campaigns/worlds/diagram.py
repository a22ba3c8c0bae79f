"""Where the orbit diagram puts things. It runs across a wide page, and down a narrow one."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.worlds.rules.kinds import LIFE_ZONE, Body
from campaigns.worlds.surveys import Survey

RADII = {
    Body.EMPTY: 4,
    Body.ASTEROID_BELT: 14,
    Body.DWARF_TERRESTRIAL: 7,
    Body.TERRESTRIAL: 13,
    Body.GIANT_TERRESTRIAL: 17,
    Body.GAS_GIANT: 22,
    Body.ICE_GIANT: 18,
}
LONGEST_LABEL = 20
MOST_MOONS_DRAWN = 4
STAR_RADIUS = 260
WET_FROM = 10


@dataclass(frozen=True, slots=True)
class Mark:
    survey: Survey
    x: int
    y: int
    orbit: int  # its radius
    label_x: int
    label_y: int

    @property
    def radius(self) -> int:
        return RADII[self.survey.world.body]

    @property
    def label(self) -> str:
        name = self.survey.planet.name
        return name if len(name) <= LONGEST_LABEL else f"{name[: LONGEST_LABEL - 1]}…"

    @property
    def wet(self) -> bool:
        ground = self.survey.world.surface
        return ground is not None and ground.water_percent >= WET_FROM

    @property
    def moons(self) -> list[tuple[int, int]]:
        drawn = self.survey.moon_names[:MOST_MOONS_DRAWN]
        return [(self.radius + 6 - abs(2 * place - 3) // 2 * 2, 7 * place - 11) for place in range(len(drawn))]


@dataclass(frozen=True, slots=True)
class Diagram:
    across: bool
    width: int
    height: int
    star_x: int
    star_y: int
    zone_radius: int
    zone_width: int
    zone_x: int
    zone_y: int
    marks: list[Mark]
    star_radius: int = STAR_RADIUS


def across(surveys: Sequence[Survey]) -> Diagram:
    width, height, edge = 1200, 230, 64
    step, star_x, y = (width - edge - 60) // len(surveys), edge - STAR_RADIUS, height // 2
    marks = []
    for each in surveys:
        x = edge + 20 + step * each.world.slot - step // 2
        # Names go above and below in turn, so that each has the width of two orbits.
        marks.append(Mark(each, x, y, x - star_x, x, y + 46 if each.world.slot % 2 else y - 54))
    radius, thickness = _zone(marks[0].orbit, step)
    zone_x = star_x + round((radius**2 - (y - 18) ** 2) ** 0.5)
    return Diagram(True, width, height, star_x, y, radius, thickness, zone_x, 18, marks)


def down(surveys: Sequence[Survey]) -> Diagram:
    width, edge, step, x = 340, 48, 52, 64
    star_y = edge - STAR_RADIUS
    marks = []
    for each in surveys:
        y = edge + 8 + step * each.world.slot - step // 2
        marks.append(Mark(each, x, y, y - star_y, x + 46, y - 2))
    radius, thickness = _zone(marks[0].orbit, step)
    zone_x = width - 42
    zone_y = star_y + round((radius**2 - (zone_x - x) ** 2) ** 0.5)
    return Diagram(False, width, marks[-1].y + step - 16, x, star_y, radius, thickness, zone_x, zone_y, marks)


def _zone(first_orbit: int, step: int) -> tuple[int, int]:
    """The radius of the life zone's middle, and its width."""
    return first_orbit + step * (LIFE_ZONE[1] - 1), step * len(LIFE_ZONE)
