"""Whether the effects written on a mutation or an implant are in keeping with its points."""

from collections.abc import Iterator

from characters.stats.rules import agreed, costs
from characters.stats.rules.profile import Trait
from core.advice import Advice, breach, note
from core.spelling import signed


def worth(trait: Trait) -> int:
    """A point of an attribute or of a modifier counts as 1 TP, which is about what the book's traits charge."""
    points = 0
    for line in trait.lines:
        if isinstance(line.effect, agreed.Shift | agreed.Bonus):
            points += line.effect.points
        elif isinstance(line.effect, agreed.Gift):
            points += costs.first_tp(line.effect.trait)
    return points


def imbalance(trait: Trait) -> Iterator[Advice]:
    if (points := worth(trait)) > max(trait.tp, 0):
        yield breach("Agreed effects", f"{trait.name} is {signed(trait.tp)} TP, but gives about {points} TP.")


def advice(mutation: Trait, *, clan: bool) -> Iterator[Advice]:
    yield from imbalance(mutation)
    shunned = " The Clans also bar it from their breeding program." * clan
    yield note("Mutation", f"The GM may add a bad Reputation, and make medical care harder.{shunned}")


def unread(trait_key: str, effects: str) -> Iterator[Advice]:
    """Lines that seem meant to be applied, and are not."""
    for line in agreed.lines_of(trait_key, effects):
        if not line.effect and agreed.looks_like_an_effect(line.text):
            yield note("Agreed effects", f"“{line.text}” names nothing that can be applied, so it is only a reminder.")
