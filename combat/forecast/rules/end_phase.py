"""The close of a turn, and of the fight."""

from functools import partial

from characters.health.rules.wounds import strain
from combat.battle_armor.rules import exertion
from combat.beasts.rules import contests, poison
from combat.beasts.rules.house import POISON_RUNS_ON
from combat.fighters.rules.stance import HELD, RAGE
from combat.fighters.rules.upkeep import upkeep
from combat.forecast.rules import harm, holds, instincts, telling
from combat.forecast.rules.arena import Arena
from combat.forecast.rules.dice import TapeRoller
from combat.forecast.rules.figures import Figure
from combat.forecast.rules.states import State
from combat.implants.rules.bodies import refreshed
from combat.melee.rules.holds import Hold


def close_turn(arena: Arena) -> None:
    for figure in arena.figures:
        before = figure.state
        if before.needs_upkeep:
            turn = arena.turn if before.timed else 0
            _suffer(
                arena, figure, arena.roll(("upkeep", before, turn), partial(_kept_up, before, turn)), "as the turn ends"
            )
        if before.outfit.suit and not before.fighter.suit_trained:
            _tire(arena, figure)
        if before.fighter.nature and figure.state.damage > before.damage:
            instincts.provoke(arena, figure, figure.state.damage - before.damage)
        if arena.log:
            arena.note("end_phase", figure)
    if arena.creatures:
        holds.lapse(arena)
        for victim in [each for each in arena.figures if each.state.ties]:
            _drain(arena, victim)
        instincts.settle(arena, turn_ends=True)
        holds.lapse(arena)
        arena.note("instincts")


def close_fight(arena: Arena) -> None:
    """Poison runs its course if the house says so, and rages end."""
    runs_on = arena.house[POISON_RUNS_ON]
    for figure in arena.figures if runs_on else ():
        state = figure.state
        if (status := state.fighter.stance.status(poison.POISONED)) and not state.health.condition.dead:
            after = state.changed(poison.remainder(state.fighter, status, arena.turn).after)
            _suffer(arena, figure, after, "from the rest of the poison")
    instincts.settle(arena)


def _kept_up(state: State, turn: int, roller: TapeRoller) -> State:
    due = upkeep(state.fighter, turn, roller)
    roller.pass_or_fail(result for toll in due.tolls for result in toll.checks)
    health = due.after
    if health.painless and health.condition.fatigue and not health.condition.dead:
        health = refreshed(health)
    return state.changed(
        health, statuses=(each for each in state.statuses if each.key == RAGE or each not in due.expired)
    )


def _drain(arena: Arena, victim: Figure) -> None:
    for tie in victim.state.ties:
        if (tie.key, tie.value) == (HELD, Hold.SUCKER) and tie in victim.state.ties:
            sucker = arena.by_id[tie.other_id]
            if not arena.roll(("drain", victim.state, sucker.state), partial(_withstands, victim.state, sucker.state)):
                arena.say(f"{sucker.name} drains {victim.name}.")
                harm.strike(arena, contests.DRAINED, victim, sucker, None)


def _withstands(victim: State, sucker: State, roller: TapeRoller) -> bool:
    result = contests.drain_check(victim.fighter, sucker.fighter).roll(roller, "blood_loss")
    roller.pass_or_fail([result])
    return result.success


def _tire(arena: Arena, wearer: Figure) -> None:
    state = wearer.state

    def strained(roller: TapeRoller) -> State:
        check = exertion.check_due(wearer.fighter)
        points = exertion.fatigue(check.roll(roller, exertion.ROLL).margin) if check else 0
        return state.changed(strain(state.health, fatigue=points).after).lift(
            exertion.GRAPPLED.key, exertion.JOLTED.key
        )

    _suffer(arena, wearer, arena.roll(("exertion", state, wearer.gait), strained), "from the strain of the suit")


def _suffer(arena: Arena, figure: Figure, after: State, how: str) -> None:
    before = figure.state
    arena.become(figure, after)
    if after.damage > before.damage or after.health.condition.fatigue > before.health.condition.fatigue:
        arena.progress |= not before.out
        if arena.log:
            arena.say(telling.change(before, after, f" {how}"))
