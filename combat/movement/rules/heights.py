"""Going up and down through air and water."""

from collections.abc import Iterator
from dataclasses import dataclass

from characters.sheet.rules import Gait
from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.paces import NATURAL_SWIMMING
from core.advice import Advice, breach

SWIMMING = (Gait.SWIM, *NATURAL_SWIMMING)
# Percentages of the top speed, up and down.
IN_AIR, IN_WATER = (10, 100), (50, 25)


@dataclass(frozen=True, slots=True)
class Limits:
    """On the change of height in one turn."""

    top_m: int
    up_percent: int
    down_percent: int

    @property
    def up_m(self) -> int:
        return self._share(self.up_percent)

    @property
    def down_m(self) -> int:
        return self._share(self.down_percent)

    def _share(self, percent: int) -> int:
        """Rounded down, but whatever moves at all can manage a metre."""
        return min(self.top_m, max(1, self.top_m * percent // 100))


def in_air(fighter: Fighter) -> Limits:
    pace, (up, down) = fighter.paces.get(Gait.FLY), IN_AIR
    return Limits(fighter.movement.get(Gait.FLY, 0), (pace and pace.climb_percent) or up, down)


def in_water(fighter: Fighter) -> Limits:
    return Limits(max(fighter.movement.get(gait, 0) for gait in SWIMMING), *IN_WATER)


def objections(fighter: Fighter, gait: Gait, ends_at_m: int) -> Iterator[Advice]:
    name, stance = fighter.name, fighter.stance
    levels, rise = (stance.elevation_m, ends_at_m), ends_at_m - stance.elevation_m
    if rise < 0 and stance.water_depth_m and -ends_at_m > stance.water_depth_m:
        yield breach("Swimming", f"The water is only {stance.water_depth_m} m deep.")
    if min(levels) < 0 and gait not in (*SWIMMING, Gait.EVADE):
        yield breach("Swimming", f"{name} can only swim under water.")
    elif max(levels) > 0 and Gait.FLY in fighter.paces and gait not in (Gait.FLY, Gait.EVADE):
        yield breach("Flight", f"{name} can only fly above the ground.")
    elif max(levels) > 0 and rise and Gait.FLY not in fighter.paces:
        if gait not in (Gait.CLIMB, Gait.JUMP):
            yield breach("Flight", f"{name} cannot fly, and would have to climb.")
    elif rise:
        yield from _too_steep(fighter, rise, under_water=min(levels) < 0)


def _too_steep(fighter: Fighter, rise: int, *, under_water: bool) -> Iterator[Advice]:
    rule, limits = ("Swimming", in_water(fighter)) if under_water else ("Flight", in_air(fighter))
    earlier = fighter.stance.risen_m
    way, most = ("rise", limits.up_m) if rise > 0 else ("dive", limits.down_m)
    if earlier * rise < 0:
        yield breach(rule, f"{fighter.name} cannot both rise and dive in one turn.")
    elif abs(earlier + rise) > most:
        yield breach(rule, f"{fighter.name} can {way} {most} m in a turn, not {abs(earlier + rise)}.")
