"""A move: its gait, what it costs, and where it ends. A second move in one turn carries on from the first."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from characters.health.rules import wounds
from characters.health.rules.wounds import Harm
from characters.sheet.rules import Gait
from combat.fighters.rules import ground
from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.stance import Spot
from combat.personal.rules.attacks import IMMOBILE
from combat.personal.rules.budget import Cost
from combat.personal.rules.house import SPRINT_FATIGUE
from core.advice import Advice, breach
from core.dice.modifiers import Explained, Modifier, Modifiers, nonzero, total

COSTS = {Gait.WALK: Cost.INCIDENTAL, Gait.SPRINT: Cost.COMPLEX, Gait.EVADE: Cost.COMPLEX}
ON_FOOT = (Gait.WALK, Gait.RUN, Gait.SPRINT)
HELD = "held"  # the key of a status
CROUCHING, STANDING_UP = 1, 2
ARMS_LENGTH_M = 1


class Terrain(StrEnum):
    CLEAR = "clear"
    ROUGH = "rough"
    DIFFICULT = "difficult"


class Leap(StrEnum):
    ACROSS = "across"
    DOWN = "down"


EXTRA_PER_METRE = {Terrain.CLEAR: 0, Terrain.ROUGH: 1, Terrain.DIFFICULT: 3}
LEAPS = {Leap.ACROSS: 2, Leap.DOWN: 1}


@dataclass(frozen=True, kw_only=True)
class Course:
    gait: Gait | None = None
    metres: int | None = None
    to: Spot | None = None
    towards: Spot | None = None
    away: bool = False  # from `towards`
    terrain: Terrain = Terrain.CLEAR
    terrain_m: int | None = None  # how much of the way is such terrain, if not all
    height_m: int = 0
    leap: Leap | None = None
    crouch: bool = False
    prone: bool = False  # at its end


@dataclass(frozen=True)
class Move:
    fighter: Fighter
    course: Course
    hold_is_broken: bool = False

    @property
    def ends_prone(self) -> bool:
        return self.course.prone or self.gait is Gait.CRAWL

    @property
    def stands(self) -> bool:
        return self.fighter.stance.prone and not self._crawls and not (self.course.prone and not self._travels)

    @cached_property
    def metres(self) -> int:
        """Unless the course says, as far as the gait allows, stopping next to whoever it leads towards."""
        course, start = self.course, self.fighter.stance.spot
        if course.to and start:
            return max(ground.metres_between(start, course.to), course.metres or 0)
        if not self._travels:
            return 0
        wanted = self._reach() if course.metres is None else course.metres
        if course.towards and start and not course.away:
            return min(wanted, max(0, ground.metres_between(start, course.towards) - ARMS_LENGTH_M))
        return wanted

    @property
    def ends_at(self) -> Spot | None:
        course, start = self.course, self.fighter.stance.spot
        if course.towards and start:
            return ground.step(start, course.towards, -self.metres if course.away else self.metres)
        return course.to or start

    @property
    def points(self) -> Explained:
        """The movement points spent this turn, with this move."""
        return Explained(self._terms(self.metres))

    @cached_property
    def gait(self) -> Gait | None:
        """The slowest that covers the distance, unless one is named."""
        if not self._travels:
            return None
        options = self._options()
        return next((gait for gait in options if self.fighter.movement[gait] >= self.points.value), options[-1])

    @property
    def cost(self) -> Cost | None:
        """Carrying on costs nothing more, and speeding up costs the difference."""
        if self.gait is None:
            return Cost.INCIDENTAL
        cost, earlier = cost_of(self.fighter, self.gait), self.fighter.stance.gait
        if earlier is None or not self._carries_on:
            return cost
        more = cost.simple_actions - cost_of(self.fighter, earlier).simple_actions
        return {0: None, 1: Cost.SIMPLE}.get(more, cost)

    @property
    def tires(self) -> bool:
        """A sprint tires once, unless it goes on after a whole turn's worth."""
        stance, rate = self.fighter.stance, self.fighter.movement[Gait.SPRINT]
        return self.gait is Gait.SPRINT and (stance.gait is not Gait.SPRINT or stance.mp_spent >= rate)

    @property
    def advice(self) -> Iterator[Advice]:
        fighter, gait = self.fighter, self.gait
        pinned = fighter.stance.status(IMMOBILE) or (None if self.hold_is_broken else fighter.stance.status(HELD))
        if pinned and (gait or self.stands):
            yield breach("Movement", f"{fighter.name} cannot move: {pinned.name}.")
        if self.course.leap and fighter.health.barred_from("jump"):
            yield breach("Movement", f"{fighter.name} is too badly hurt to jump.")
        if gait is None:
            return
        rate, points = fighter.movement[gait], self.points.value
        if not rate:
            yield breach("Movement", f"{fighter.name} cannot {gait}.")
        elif not self._carries_on:
            yield breach("Movement", f"{fighter.name} has already moved this turn, in another way.")
        elif points > rate:
            yield breach("Movement", f"{fighter.name} can {gait} {rate} m in a turn, and this would take {points}.")

    @property
    def _travels(self) -> bool:
        course = self.course
        return bool(course.gait or course.metres or course.to or course.towards or course.height_m or course.leap)

    @property
    def _crawls(self) -> bool:
        course = self.course
        return course.gait is Gait.CRAWL if course.gait else course.prone and self.fighter.stance.prone

    @property
    def _carries_on(self) -> bool:
        earlier = self.fighter.stance.gait
        return earlier is None or self.gait in _gaits_after(earlier)

    def _options(self) -> tuple[Gait, ...]:
        if self.course.gait or self._crawls:
            return (self.course.gait or Gait.CRAWL,)
        earlier = self.fighter.stance.gait
        gaits = ON_FOOT if earlier is None or earlier is Gait.CRAWL else _gaits_after(earlier)
        return tuple(gait for gait in gaits if self.fighter.movement[gait]) or gaits[:1]

    def _reach(self) -> int:
        """With no points left it is the gait's whole rate again, which the advice then objects to."""
        course = self.course
        if not (course.gait or course.towards):
            return 0
        rate = self.fighter.movement[self._options()[-1]]
        reach = max((metres for metres in range(rate + 1) if total(self._terms(metres)) <= rate), default=0)
        return reach or rate

    def _terms(self, metres: int) -> Modifiers:
        course = self.course
        hard = metres if course.terrain_m is None else min(metres, course.terrain_m)
        return nonzero(
            Modifier("Earlier this turn", self.fighter.stance.mp_spent),
            Modifier("Standing up", STANDING_UP * self.stands),
            Modifier("Metres", metres),
            Modifier(f"{hard} m of {course.terrain} ground", hard * EXTRA_PER_METRE[course.terrain]),
            Modifier("Change of height", course.height_m),
            Modifier(f"Leaping {course.leap}", LEAPS[course.leap] if course.leap else 0),
            Modifier("Crouching", CROUCHING * course.crouch),
        )


def cost_of(fighter: Fighter, gait: Gait) -> Cost:
    return Cost.COMPLEX if gait in fighter.untrained_gaits else COSTS.get(gait, Cost.SIMPLE)


def sprint(fighter: Fighter, earlier_sprints: int) -> Harm:
    """Fit halves the running total, so that a cost of 1 falls due every second turn."""
    each, divisor = fighter.health.house[SPRINT_FATIGUE], 1 + fighter.health.fit
    fatigue = (earlier_sprints + 1) * each // divisor - earlier_sprints * each // divisor
    return wounds.strain(fighter.health, fatigue=fatigue)


def _gaits_after(earlier: Gait) -> tuple[Gait, ...]:
    return ON_FOOT[ON_FOOT.index(earlier) :] if earlier in ON_FOOT else (earlier,)
