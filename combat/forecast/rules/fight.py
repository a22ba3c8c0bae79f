"""One run, from the fight as it stands to its end."""

from combat.fighters.rules.stance import ACTION_OWED
from combat.forecast.rules import end_phase, holds, initiative, instincts, tactics
from combat.forecast.rules.arena import Arena
from combat.forecast.rules.figures import Figure
from combat.forecast.rules.runs import Fate, Run, Turn
from combat.personal.rules.budget import Cost

MOST_TURNS = 100
MOST_QUIET_TURNS = 20  # in a row, in which nobody is harmed and nobody moves


def play(arena: Arena, *, under_way: bool) -> Run:
    holds.lapse(arena)
    if arena.creatures and not arena.over:
        instincts.meet(arena, under_way=under_way)
        arena.note("instincts")
    turns = _fight(arena, under_way)
    winner, cut_off = next(iter(arena.standing), None) if arena.over else None, not arena.over
    if arena.creatures:
        end_phase.close_fight(arena)
    arena.say(f"Won by {winner}." if winner else "Cut off as a draw." if cut_off else "Nobody is left: a draw.")
    fates, healths = tuple(map(_fate, arena.listed)), tuple(each.state.health for each in arena.listed)
    return Run(winner, turns, fates, healths, cut_off, tuple(arena.log or ()))


def _fight(arena: Arena, under_way: bool) -> int:
    """Returns the number of turns."""
    turns, quiet = 1, 0
    order = initiative.yet_to_act(arena) if under_way else _begin_turn(arena)
    while True:
        arena.progress, busy = False, under_way and turns == 1
        for figure in order:
            busy |= tactics.take_turn(arena, figure)
        if arena.over:
            return turns
        busy = busy or _something_will_pass(arena)
        end_phase.close_turn(arena)
        quiet = 0 if arena.progress else quiet + 1
        if arena.over or turns == MOST_TURNS or quiet == MOST_QUIET_TURNS or not (busy or arena.progress):
            return turns
        turns, arena.turn = turns + 1, arena.turn + 1
        if arena.log:
            arena.log.append(Turn(arena.turn))
        order = _begin_turn(arena)


def _begin_turn(arena: Arena) -> list[Figure]:
    for figure in arena.figures:
        figure.refresh()
        if figure.state.statuses and figure.state.fighter.stance.status(ACTION_OWED):
            figure.pay(Cost.SIMPLE)
            arena.become(figure, figure.state.lift(ACTION_OWED))
    return [] if arena.over else initiative.roll(arena)


def _something_will_pass(arena: Arena) -> bool:
    """Such as a paralysis or a weapon's recharging, after which the fight may go on."""
    return any(each.state.timed for side in arena.standing.values() for each in side)


def _fate(figure: Figure) -> Fate:
    first, last = figure.first, figure.state
    fled = last.fled and not first.out
    return Fate(last.damage > first.damage, last.down and not first.down, last.killed and not first.killed, fled)
