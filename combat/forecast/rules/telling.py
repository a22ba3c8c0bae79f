"""The words of a run's log, and of what is said about a fight."""

from combat.forecast.rules.hits import Hit
from combat.forecast.rules.states import State
from core.dice.checks import Result
from core.spelling import listing, signed

MOST_NAMED = 4


def roll(result: Result) -> str:
    return f"{result.roll.total}{signed(result.check.modifier)} against TN {result.check.tn}"


def hit(before: State, landed: Hit) -> str:
    where = f" in the {landed.place}" if landed.place else ""
    dented = [f"{landed.dented} tactical armor lost"] if landed.dented else []
    remarks = f" ({'; '.join((*dented, *landed.remarks))})" if dented or landed.remarks else ""
    return change(before, landed.state, where + remarks)


def change(before: State, after: State, how: str = "") -> str:
    fatigue = after.health.condition.fatigue - before.health.condition.fatigue
    taken = [f"{n} {name}" for n, name in ((after.damage - before.damage, "damage"), (fatigue, "fatigue")) if n > 0]
    states = [*before.fighter.new_states(after.health), *(["prone"] if after.prone and not before.prone else [])]
    worse = f", and is {listing(states)}" if states else ""
    return f"{before.entrant.name} takes {listing(taken) if taken else 'no harm'}{how}{worse}."


def few_of(names: list[str]) -> str:
    if len(names) > MOST_NAMED:
        return listing([*names[: MOST_NAMED - 1], f"{len(names) - MOST_NAMED + 1} others"])
    return listing(names)
