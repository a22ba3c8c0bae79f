"""Where a unit can get to, by which way, and at what gait."""

import heapq
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, field
from itertools import count, islice

from combat.battlefield.rules.grid import FACINGS, HALF_TURN, Cell, Facing, Pose
from combat.battlefield.rules.house import EXTRA_COSTS
from combat.battlefield.rules.terrain import WATER, Drive, Ground
from combat.battles.rules.moves import Move
from combat.battles.rules.turn import Gait, Phase
from combat.battles.rules.unit import Unit
from core.advice import Advice, breach
from core.rulebook.house import HouseRules

MOST_WAYPOINTS = 5


@dataclass(frozen=True, slots=True)
class Route:
    gait: Gait
    cells: tuple[Cell, ...]  # with the one that it starts in
    facing: Facing
    cost: int = 0
    run: int = 0  # hexes since it last changed between forwards and backwards
    backwards: bool = False  # over that run

    @property
    def end(self) -> Pose:
        return Pose(self.cells[-1], self.facing)

    @property
    def hexes(self) -> int:
        """The distance moved, which turning and hard going do not add to."""
        return self.cells[0].to(self.cells[-1]).hexes if self.gait is Gait.JUMPING else self.run


@dataclass(frozen=True)
class Mover:
    ground: Ground
    start: Pose
    drive: Drive
    allowances: Mapping[Gait, int]  # the gaits open to it, from the one that it would rather use
    house: HouseRules
    enemies: Set[Cell] = frozenset()  # which it cannot pass through
    taken: Set[Cell] = frozenset()  # which it cannot stop in
    small: bool = False  # enough for a Natural Fortress
    via: tuple[Cell, ...] = ()  # which it goes through first, in this order, and so cannot jump
    _searched: dict[tuple[Cell, Gait], dict[Facing, Route]] = field(default_factory=dict, init=False)

    def reach(self) -> dict[Cell, Route]:
        """For each hex that it can stop in, the cheapest route at the first gait that gets there."""
        found: dict[Cell, Route] = {}
        for gait in self._gaits:
            allowance = self.allowances[gait]
            for route in self._jumps(allowance) if gait is Gait.JUMPING else self._walks(gait, allowance):
                if route.cells[-1] not in self.taken:
                    found.setdefault(route.cells[-1], route)
        return found

    def route(self, cell: Cell, facing: Facing | None = None, gait: Gait | None = None) -> Route:
        """The way to a hex, even one out of reach. Without a `gait`, the first that will do, or else the fastest."""
        turns = facing not in (None, self.start.facing) and self.drive is not Drive.FOOT
        if gait is None and cell == self.start.cell and not (turns or self.via):
            return Route(Gait.STATIONARY, (cell,), facing or self.start.facing)
        gaits = [gait] if gait else self._gaits or [Gait.CRUISING]
        routes = []
        for each in gaits:
            routes.append(route := self._route(cell, facing, each))
            if self.allows(route):
                return route
        on_the_ground = [route for route in routes if route.gait is not Gait.JUMPING]
        return (on_the_ground or routes)[-1]

    def move(self, route: Route) -> Move:
        """A route in the terms of a table with no map."""
        if route.gait is Gait.JUMPING:
            return Move(route.gait, route.hexes)
        entering = sum(map(self._entry_cost, route.cells[1:]))
        return Move(route.gait, route.hexes, route.cost - entering, route.backwards, entering - route.hexes)

    def allows(self, route: Route) -> bool:
        return route.cost <= self.allowances.get(route.gait, 0) and not self._barred(route)

    def objections(self, route: Route) -> Iterator[Advice]:
        """What the map has against a route. Whether the unit is fast enough is the battle's to say."""
        for cell in self._barred(route)[:1]:
            closed = self.ground[cell].bars(self.drive, small=self.small)
            what = f"{self.ground[cell].name} at {cell} is closed to this unit"
            yield breach("Terrain", f"{what}." if closed else f"An enemy at {cell} is in the way.")
        if route.cells[-1] in self.taken and route.cells[-1] != self.start.cell:
            yield breach("One unit to a hex", f"{route.cells[-1]} is already taken.")

    @property
    def _gaits(self) -> list[Gait]:
        return [gait for gait in self.allowances if not (self.via and gait is Gait.JUMPING)]

    def _barred(self, route: Route) -> list[Cell]:
        return [cell for cell in route.cells[1:] if not self._is_open(cell, stopping=cell == route.cells[-1])]

    def _is_open(self, cell: Cell, *, stopping: bool = False) -> bool:
        in_the_way = cell in self.enemies and not stopping and self.drive is not Drive.AIR
        return not self.ground[cell].bars(self.drive, small=self.small) and not in_the_way

    def _route(self, cell: Cell, facing: Facing | None, gait: Gait) -> Route:
        if gait is Gait.JUMPING:
            return self._jump(cell, facing)
        if (cell, gait) not in self._searched:
            self._searched[cell, gait] = self._arrivals(cell, gait) or self._arrivals(cell, gait, lawful=False)
        arrivals = self._searched[cell, gait]
        return arrivals[facing] if facing else next(iter(arrivals.values()))

    def _arrivals(self, cell: Cell, gait: Gait, *, lawful: bool = True) -> dict[Facing, Route]:
        """The best route to a hex for each facing, cheapest first. Empty if there is no way through."""
        walks = (route for route in self._walks(gait, goal=cell, lawful=lawful) if route.cells[-1] == cell)
        return {route.facing: route for route in islice(walks, len(FACINGS))}

    def _jump(self, cell: Cell, facing: Facing | None = None) -> Route:
        here = self.start.cell
        onward = self.start.facing if cell == here else here.facing(cell)
        return Route(Gait.JUMPING, (here, cell), facing or onward, here.to(cell).hexes)

    def _jumps(self, allowance: int) -> Iterator[Route]:
        near = (cell for cell in self.ground if 0 < self.start.cell.to(cell).hexes <= allowance)
        return (self._jump(cell) for cell in near if self._is_open(cell, stopping=True))

    def _walks(
        self, gait: Gait, allowance: int | None = None, *, goal: Cell | None = None, lawful: bool = True
    ) -> Iterator[Route]:
        """The best route to every hex and facing, cheapest first. Of two that cost the same, the longer is better."""
        order = count()
        frontier = [(0, 0, next(order), 0, Route(gait, (self.start.cell,), self.start.facing))]
        seen = set()
        while frontier:
            _, _, _, passed, route = heapq.heappop(frontier)
            here = route.cells[-1]
            passed += self.via[passed : passed + 1] == (here,)
            # Once the next waypoint has been reached in every facing, no other way to it is of use.
            outrun = passed < len(self.via) and all((Pose(self.via[passed], f), passed + 1) in seen for f in FACINGS)
            if outrun or (route.end, passed) in seen:
                continue
            seen.add((route.end, passed))
            if passed == len(self.via):
                yield route
            for step in self._steps(route):
                cell = step.cells[-1]
                fits = allowance is None or step.cost <= allowance
                enters = cell == here or not lawful or (cell == goal and passed == len(self.via)) or self._is_open(cell)
                if fits and enters and (step.end, passed) not in seen:
                    heapq.heappush(frontier, (step.cost, -step.run, next(order), passed, step))

    def _steps(self, route: Route) -> Iterator[Route]:
        """The route with one more hex or turn."""
        gait, cells, facing, cost = route.gait, route.cells, route.facing, route.cost
        backs = gait is not Gait.TOP_SPEED and self.drive is not Drive.FOOT  # a squad turns round for nothing
        for backwards in (False, True) if backs else (False,):
            if (cell := cells[-1].next(facing.turned(HALF_TURN * backwards))) in self.ground:
                run = route.run + 1 if backwards == route.backwards else 1
                yield Route(gait, (*cells, cell), facing, cost + self._entry_cost(cell), run, backwards)
        price = 0 if self.drive is Drive.FOOT else 1
        for sixths in (-1, 1):
            yield Route(gait, cells, facing.turned(sixths), cost + price, route.run, route.backwards)

    def _entry_cost(self, cell: Cell) -> int:
        terrain = self.ground[cell]
        unhindered = self.drive is Drive.AIR or (self.drive is Drive.HOVER and terrain is WATER)
        return 1 if unhindered or terrain.key not in EXTRA_COSTS else 1 + self.house[EXTRA_COSTS[terrain.key]]


def allowances(unit: Unit, phase: Phase) -> dict[Gait, int]:
    """A half move keeps the gait of the move before it."""
    gaits = [unit.gait] if phase is Phase.HALF_MOVE else [Gait.CRUISING, Gait.TOP_SPEED, Gait.JUMPING]
    return {gait: allowance for gait in gaits if (allowance := unit.allowance(gait, phase))}
