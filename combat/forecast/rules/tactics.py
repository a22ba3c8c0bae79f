"""What a figure does with its turn. `caveats.TACTICS` says the same in words."""

from dataclasses import replace
from typing import NamedTuple

from characters.sheet.rules import Gait
from combat.conduct.rules import cost_to_draw
from combat.fighters.rules.fighter import Arm
from combat.fighters.rules.stance import CONTINUOUS, Cover
from combat.forecast.rules import attacks, choices
from combat.forecast.rules.arena import Arena
from combat.forecast.rules.dice import TapeRoller
from combat.forecast.rules.figures import SIMPLE_COSTS, Figure
from combat.forecast.rules.ground import ARMS_LENGTH, TENTHS
from combat.forecast.rules.options import Option
from combat.movement.rules import gaits
from combat.movement.rules.moves import STANDING_UP, Course, Move
from combat.personal.rules.budget import INCIDENTAL_ACTIONS, SIMPLE_ACTIONS, Cost
from combat.personal.rules.house import STUN_STOPS_ACTIONS
from combat.ranged.rules import statuses

POOR_CHANCE = 0.25


class Stride(NamedTuple):
    gait: Gait | None
    metres: int
    cost: Cost | None
    points: int
    tires: bool


def take_turn(arena: Arena, figure: Figure) -> bool:
    """Whether it did anything."""
    acted = False
    while figure.simple_left > 0 and not (figure.state.out or figure.state.helpless or arena.over):
        if not _act(arena, figure):
            break
        acted = True
    figure.advancing = figure.moved_m > 0
    return acted


def _act(arena: Arena, figure: Figure) -> bool:
    state = figure.state
    if state.stunned and (arena.house[STUN_STOPS_ACTIONS] or arena.ground.in_melee(figure, arena.foes_of(figure))):
        arena.become(figure, state.shaken_off())
        return _did(arena, figure, Cost.SIMPLE, "shake_off", "shakes off the stun")
    if state.statuses and figure.simple_left == SIMPLE_ACTIONS and _can_put_out(figure):
        arena.become(figure, state.lift(CONTINUOUS))
        return _did(arena, figure, Cost.COMPLEX, "put_out", "ends their continuous damage")
    figure.target = target = choices.target_of(arena, figure)
    if target is None:
        return False
    apart = arena.ground.apart(figure, target)
    option = choices.best_option(arena, figure, target, apart)
    if option is None or option.chance < POOR_CHANCE:
        if not _lets_them_come(figure, target):
            if _close_in(arena, figure, target, apart, option):
                return True
        elif option is None:
            figure.simple_left = 0
            arena.say(f"{figure.name} waits in cover.")
            return True
    if option is None:
        return False
    if state.prone and apart <= ARMS_LENGTH and _stand_up(arena, figure):
        return True
    return _use(arena, figure, target, option, apart)


def _lets_them_come(figure: Figure, target: Figure) -> bool:
    return target.advancing and figure.cover.modifier.value < target.cover.modifier.value


def _can_put_out(figure: Figure) -> bool:
    fighter = figure.state.fighter
    return fighter.nature is None and fighter.stance.status(CONTINUOUS) is not None


def _use(arena: Arena, figure: Figure, target: Figure, option: Option, apart: int) -> bool:
    """Attack, or do the next thing that the weapon needs."""
    way, arm, state = option.way, option.way.arm, figure.state
    if not arm.in_hand and arm.id:
        moved = state.outfit.moved ^ {arm.id}
        drawn = arena.memory.recall(
            ("draw", state, way), lambda: state.changed(outfit=replace(state.outfit, moved=moved))
        )
        arena.become(figure, drawn)
        return _did(arena, figure, cost_to_draw(state.fighter, arm), "draw", f"draws {arm.name}", weapon=way.key)
    if way.jammed:
        return figure.simple_left == SIMPLE_ACTIONS and _clear_jam(arena, figure, arm)
    if figure.rounds.get(way.key) == 0:
        figure.reload(arm)
        return _did(arena, figure, Cost.SIMPLE, "reload", f"reloads {arm.name}", weapon=way.key)
    attacks.make(arena, figure, target, option, apart)
    return True


def _clear_jam(arena: Arena, figure: Figure, arm: Arm) -> bool:
    state = figure.state

    def clears(roller: TapeRoller) -> bool:
        return statuses.clearing_check(state.fighter, arm).roll(roller, "check").success

    if cleared := arena.roll(("clear", state, arm.key), clears):
        arena.become(figure, state.lift(statuses.jam(arm).key))
    words = f"{'clears' if cleared else 'fails to clear'} a jam"
    return _did(arena, figure, Cost.COMPLEX, "clear_jam", words, weapon=arm.key)


def _close_in(arena: Arena, figure: Figure, target: Figure, apart: int, option: Option | None) -> bool:
    """It moves once in a turn."""
    ideal, state = choices.ideal_distance(figure, target), figure.state
    if figure.gait or ideal is None or state.rooted:
        return False
    if apart <= ideal:
        if option or apart <= ARMS_LENGTH:
            return False
        ideal = TENTHS  # nothing that it has is of use from here
    gap = min(-((ideal - apart) // TENTHS), max(1, round(apart / TENTHS) - 1))
    fresh = state.health.condition.fatigue < state.health.tireless_up_to
    actions = figure.simple_left if option is None and fresh else 1
    key = ("stride", state.sign, state.prone, figure.mp_spent, actions, gap)
    stride = arena.memory.recall(key, lambda: _stride(figure, gap, actions))
    if not (stride and stride.gait):
        return False
    arena.ground.advance(figure, target, stride.metres)
    figure.gait, figure.cover, figure.mp_spent = stride.gait, Cover.NONE, stride.points
    figure.moved_m += stride.metres
    arena.progress = True
    if state.prone:
        arena.become(figure, state.changed(prone=False))
    if stride.cost:
        figure.pay(stride.cost)
    if stride.tires:
        _tire(arena, figure)
    if arena.log:
        arena.say(f"{figure.name} closes {stride.metres} m on {target.name} ({stride.gait}).")
        arena.note("move", figure, target, gait=stride.gait.value, metres=stride.metres)
    return True


def _stride(figure: Figure, gap: int, actions: int) -> Stride | None:
    """By the slowest gait that covers the gap, or else the fastest that it has the actions for."""
    fighter = figure.fighter
    spent = figure.mp_spent + STANDING_UP * fighter.stance.prone
    affordable = (each for each in gaits.usual_gaits(fighter) if SIMPLE_COSTS[gaits.cost_of(fighter, each)] <= actions)
    reaches = {gait: metres for gait in affordable if (metres := gaits.rate_of(fighter, gait) - spent) > 0}
    if not reaches:
        return None
    gait = next((each for each in reaches if reaches[each] >= gap), max(reaches, key=reaches.__getitem__))
    move = Move(fighter, Course(gait=gait, metres=min(gap, reaches[gait])))
    return Stride(move.gait, move.metres, move.cost, move.points.value, move.tires)


def _tire(arena: Arena, figure: Figure) -> None:
    state, sprints = figure.state, figure.sprints
    after = arena.memory.recall(
        ("sprint", state, sprints), lambda: state.changed(gaits.sprint(state.fighter, sprints).after)
    )
    arena.become(figure, after)
    figure.sprints += 1


def _stand_up(arena: Arena, figure: Figure) -> bool:
    state = figure.state
    if figure.incidental_spent >= INCIDENTAL_ACTIONS or state.rooted:
        return False
    arena.become(figure, arena.memory.recall(("stand", state), lambda: state.changed(prone=False)))
    figure.mp_spent += STANDING_UP
    return _did(arena, figure, Cost.INCIDENTAL, "move", "stands up")


def _did(arena: Arena, figure: Figure, cost: Cost, kind: str, words: str, **options: object) -> bool:
    figure.pay(cost)
    if arena.log:
        arena.say(f"{figure.name} {words}.")
        arena.note(kind, figure, None, **options)
    return True
