"""A move: its gait, what it costs, and where it ends. A second move in one turn carries on from the first."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from characters.sheet.rules import Gait
from combat.fighters.rules import ground
from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.stance import HELD, Spot
from combat.movement.rules import heights
from combat.movement.rules.gaits import VERBS, cost_of, creep_cm, gaits_after, rate_of, usual_gaits
from combat.personal.rules.attacks import IMMOBILE
from combat.personal.rules.budget import Cost
from core.advice import Advice, breach
from core.dice.modifiers import Explained, Modifier, Modifiers, nonzero, total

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
    elevation_m: int | None = None  # at its end, if that changes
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
    def rise_m(self) -> int:
        """Below 0 for a dive."""
        wanted = self.course.elevation_m
        return 0 if wanted is None else wanted - self.fighter.stance.elevation_m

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
        return next((gait for gait in options if rate_of(self.fighter, gait) >= self.points.value), options[-1])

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
        stance, gait = self.fighter.stance, self.gait
        if gait is None or gait.counts_as is not Gait.SPRINT or self.fighter.piloted:
            return False
        return stance.gait is not gait or stance.mp_spent >= rate_of(self.fighter, gait)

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
        rate, points, verb = rate_of(fighter, gait), self.points.value, VERBS.get(gait, gait)
        if cm := creep_cm(fighter, gait):
            if fighter.stance.gait or self.metres > rate:
                yield breach("Movement", f"{fighter.name} can {verb} only {cm} cm in a turn.")
        elif not rate:
            yield breach("Movement", f"{fighter.name} cannot {verb}.")
        elif not self._carries_on:
            yield breach("Movement", f"{fighter.name} has already moved this turn, in another way.")
        elif points > rate:
            yield breach("Movement", f"{fighter.name} can {verb} {rate} m in a turn, and this would take {points}.")
        yield from heights.objections(fighter, gait, fighter.stance.elevation_m + self.rise_m)

    @property
    def _travels(self) -> bool:
        course = self.course
        upright = course.height_m or course.leap or self.rise_m
        return bool(course.gait or course.metres or course.to or course.towards or upright)

    @property
    def _crawls(self) -> bool:
        course = self.course
        return course.gait is Gait.CRAWL if course.gait else course.prone and self.fighter.stance.prone

    @property
    def _carries_on(self) -> bool:
        earlier = self.fighter.stance.gait
        return earlier is None or self.gait in gaits_after(earlier)

    def _options(self) -> tuple[Gait, ...]:
        fighter, named, earlier = self.fighter, self.course.gait, self.fighter.stance.gait
        if named is Gait.SWIM and Gait.CRUISE in fighter.paces:
            gaits = gaits_after(Gait.CRUISE)
        elif named or self._crawls:
            return (named or Gait.CRAWL,)
        else:
            gaits = usual_gaits(fighter, fighter.stance.elevation_m + self.rise_m)
        if earlier and earlier is not Gait.CRAWL:
            gaits = tuple(gait for gait in gaits_after(earlier) if gait in gaits) or gaits_after(earlier)
        return tuple(gait for gait in gaits if fighter.movement.get(gait)) or gaits[:1]

    def _reach(self) -> int:
        """With no points left it is the gait's whole rate again, which the advice then objects to."""
        course = self.course
        if not (course.gait or course.towards):
            return 0
        rate = rate_of(self.fighter, self._options()[-1])
        reach = max((metres for metres in range(rate + 1) if total(self._terms(metres)) <= rate), default=0)
        return reach or (0 if self.rise_m else rate)

    def _terms(self, metres: int) -> Modifiers:
        course = self.course
        hard = metres if course.terrain_m is None else min(metres, course.terrain_m)
        hard = 0 if self._options() in ((Gait.FLY,), (Gait.JUMP,)) else hard
        return nonzero(
            Modifier("Earlier this turn", self.fighter.stance.mp_spent),
            Modifier("Standing up", STANDING_UP * self.stands),
            Modifier("Metres", metres),
            Modifier(f"{hard} m of {course.terrain} ground", hard * EXTRA_PER_METRE[course.terrain]),
            Modifier("Change of height", course.height_m),
            Modifier("Rising" if self.rise_m > 0 else "Diving", abs(self.rise_m)),
            Modifier(f"Leaping {course.leap}", LEAPS[course.leap] if course.leap else 0),
            Modifier("Crouching", CROUCHING * course.crouch),
        )
