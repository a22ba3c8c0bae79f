"""The order of a turn. Where the screen goes by who joined first, this draws lots."""

from collections.abc import Sequence
from functools import partial

from combat.encounters.rules import leader_of, place_in_order, squad_initiative
from combat.forecast.rules.arena import Arena
from combat.forecast.rules.figures import Figure
from core.dice.roller import Pool

Placed = tuple[Sequence[Figure], int | None, int]  # those who share an initiative, with it and its tie-break


def roll(arena: Arena) -> list[Figure]:
    placed: list[Placed] = []
    for members in _squads(arena):
        key = ("initiative", *(each.state.sign for each in members))
        pool, modifier, reflexes = arena.memory.recall(key, partial(_terms, members))
        placed.append((members, arena.dice.total(pool) + modifier, reflexes))
    order = _in_order(arena, placed)
    if arena.log:
        totals = {each: initiative for members, initiative, _ in placed for each in members}
        arena.say(f"Initiative: {', '.join(f'{each.name} {totals[each]}' for each in order)}.")
    return order


def yet_to_act(arena: Arena) -> list[Figure]:
    """In the turn under way."""
    waiting = ([each for each in members if not each.entrant.acted] for members in _squads(arena))
    return _in_order(arena, [(each, each[0].entrant.initiative, each[0].entrant.tie_break) for each in waiting if each])


def _squads(arena: Arena) -> list[list[Figure]]:
    groups: dict[object, list[Figure]] = {}
    for standing in arena.standing.values():
        for each in standing:
            entrant = each.entrant
            wild = entrant.follows and each.state.raging
            groups.setdefault(each if wild else entrant.rolls_as or each, []).append(each)
    return list(groups.values())


def _terms(members: Sequence[Figure]) -> tuple[Pool, int, int]:
    able = [each for each in members if not each.entrant.follows] or members
    leader = able[leader_of([(each.state.fighter, each.entrant.leads) for each in able])]
    fighter = leader.state.fighter
    check = squad_initiative(fighter) if leader.entrant.in_squad else fighter.initiative
    return check.pool, check.modifier, fighter.reflexes


def _in_order(arena: Arena, placed: list[Placed]) -> list[Figure]:
    lot, house = arena.dice.lot, arena.house
    placed.sort(key=lambda each: (place_in_order(each[1], each[2], 0, house), lot()))
    return [
        each for members, _, _ in placed for each in (sorted(members, key=lambda _: lot()) if members[1:] else members)
    ]
