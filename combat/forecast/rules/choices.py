"""Whom a figure attacks, and with what."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from characters.sheet.rules import Gait
from combat.beasts.rules.contests import Snaring
from combat.beasts.rules.lunges import ExceptionalStrike
from combat.forecast.rules import holds, spread
from combat.forecast.rules.arena import Arena
from combat.forecast.rules.figures import Figure
from combat.forecast.rules.ground import TENTHS
from combat.forecast.rules.options import Option, Way, can_harm, line_up, near_misses, ways_of
from combat.forecast.rules.states import State
from combat.personal.rules.attacks import TARGET_SPEEDS_M, Situation
from combat.personal.rules.budget import INCIDENTAL_ACTIONS
from combat.protomechs.rules.blows import Sweep
from combat.ranged.rules.shots import POINT_BLANK_M, Shot
from combat.ranged.rules.surroundings import ENGAGED, FRIEND_IN_MELEE, SECOND_TARGET

# What is left of an attack's worth when the weapon must first be readied.
UNDRAWN, JAMMED = 0.75, 0.4
TRAP_BITES = 3  # that a trap is reckoned to get, since it harms again in each end phase


@dataclass(frozen=True, slots=True)
class Repertoire:
    ways: tuple[Way, ...]
    limits: tuple[int, ...]  # the distances past which something about them changes
    reach: int  # of the longest in melee
    spreading: tuple[Way, ...]


def target_of(arena: Arena, figure: Figure) -> Figure | None:
    """The same one until they are out, unless another is upon it. Then the nearest, and its attackers first."""
    if figure.state.ties:
        return holds.prey_of(arena, figure) or arena.by_id[figure.state.ties[0].other_id]
    ground, last = arena.ground, figure.target
    still_open = last and not last.state.out and ideal_distance(figure, last) is not None
    if last and still_open and (ground.in_melee(figure, (last,)) or not ground.in_melee(figure, _foes(arena, figure))):
        return last
    foes, lot = arena.foes_of(figure), arena.dice.lot
    foes.sort(key=lambda each: (ground.remoteness(figure, each), each.target is not figure, lot()))
    return next((each for each in foes if ideal_distance(figure, each) is not None), None)


def ideal_distance(figure: Figure, target: Figure) -> int | None:
    """The furthest short range, or reach, among the arms that can harm the target. None if none can."""
    state = figure.state

    def furthest() -> int | None:
        return max((way.ideal for way in _usable(figure, target) if can_harm(way, figure, target)), default=None)

    key = ("ideal", state.sign, figure.dry, figure.doses == 0, target.state.hide, target.state.in_machine)
    return state.memory.recall(key, furthest)


def best_option(arena: Arena, figure: Figure, target: Figure, apart: int) -> Option | None:
    option = _best(arena, figure, target, apart, None)
    if option and option.rounds > (left := figure.rounds.get(option.way.key) or option.rounds):
        return _best(arena, figure, target, apart, (option.way.key, left))
    return option


def _best(arena: Arena, figure: Figure, target: Figure, apart: int, low: tuple[str, int] | None) -> Option | None:
    """`low` is an arm that has too few rounds for a full burst, and how many."""
    own, theirs, known = figure.state, target.state, _repertoire(figure.state)
    fired, friends = figure.fired_at, arena.standing[figure.side]
    second = fired is not None and fired is not target
    crowded, engaged = (
        arena.ground.in_melee(target, _but(figure, friends)),
        bool(own.ties) or arena.ground.in_melee(figure, _foes(arena, figure)),
    )
    defender = apart <= known.reach and (theirs.as_fighter, target.incidental_spent >= INCIDENTAL_ACTIONS)
    hauls = _hauls(arena, figure, target, apart, known.spreading) if known.spreading else ()
    key = (
        hauls,
        own.as_fighter,
        figure.gait,
        figure.dry,
        figure.doses == 0,
        low,
        (fired is None, second, crowded, engaged),
        bisect_left(known.limits, apart),
        theirs.as_mark,
        defender,
        target.cover,
        bisect_right(TARGET_SPEEDS_M, target.moved_m),
        target.gait is Gait.EVADE,
    )

    def choose() -> Option | None:
        held = {SECOND_TARGET: second, FRIEND_IN_MELEE: crowded, ENGAGED: engaged}
        situations: tuple[Situation, ...] = tuple(each for each in held if held[each])
        options = (
            line_up(way, figure, target, apart, situations, low[1] if low and low[0] == way.key else None)
            for way in _usable(figure, target)
            if way.nearest <= apart <= way.furthest and not (fired and way.kind is ExceptionalStrike)
        )
        return max((each for each in options if merit(each)), key=merit, default=None)

    def merit(option: Option) -> float:
        way = option.way
        worth = option.worth * (TRAP_BITES if way.kind is Snaring else 1)
        if worth and way.scatters and arena.sketched:
            worth += near_misses(option, figure, target)
        return worth * dict(hauls).get(way, 1) * (1 if way.arm.in_hand else UNDRAWN) * (JAMMED if way.jammed else 1)

    return arena.memory.recall(key, choose)


def _hauls(
    arena: Arena, figure: Figure, target: Figure, apart: int, ways: tuple[Way, ...]
) -> tuple[tuple[Way, float], ...]:
    usable = (way for way in ways if way.nearest <= apart <= way.furthest and way.key not in figure.dry)
    return tuple((way, spread.haul(arena, way, figure, target)) for way in usable)


def _but(figure: Figure, others: list[Figure]) -> Iterator[Figure]:
    return (each for each in others if each is not figure)


def _foes(arena: Arena, figure: Figure) -> Iterator[Figure]:
    return (each for side, standing in arena.standing.items() if side != figure.side for each in standing)


def _usable(figure: Figure, target: Figure) -> Iterator[Way]:
    for way in _repertoire(figure.state).ways:
        spent = way.key in figure.dry or (way.takes_a_dose and figure.doses == 0)
        stuck = not (way.arm.in_hand or way.arm.id) or way.nearest > way.furthest
        if not (spent or stuck or (way.kind is Sweep and target.state.in_machine)):
            yield way


def _repertoire(state: State) -> Repertoire:
    def gather() -> Repertoire:
        ways = tuple(ways_of(state.fighter))
        bands = (metres * TENTHS for way in ways for metres in (POINT_BLANK_M, *way.arm.ranges))
        limits = {*bands, *(limit for way in ways for limit in (way.nearest - 1, way.furthest))}
        reach = max((way.furthest for way in ways if not issubclass(way.kind, Shot)), default=-1)
        spreading = tuple(way for way in ways if way.arm.damage.spreads and issubclass(way.kind, Shot))
        return Repertoire(ways, tuple(sorted(limits)), reach, spreading)

    return state.memory.recall(("repertoire", state.sign), gather)
