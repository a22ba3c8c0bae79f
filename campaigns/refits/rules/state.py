"""What a battle leaves of an element and its crew."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace

from campaigns.trinaries.rules.kinds import Arm, Post, Wear
from combat.machines.rules.crew import MOST_CREW_HITS
from core.errors import Invalid

LARGEST_CREW = 20
MEANINGS = {
    Wear.WHOLE: "Undamaged",
    Wear.SCRATCHED: "Armor only, up to 30 points",
    Wear.DAMAGED: "More armor, anything internal, or only the head lost",
    Wear.CRIPPLED: "Crippled",
    Wear.DESTROYED: "Destroyed",
}
LABELS = {
    "wear": "Condition",
    "crew_hits": "crew hits",
    "crew_dead": "dead",
    "edge": "Edge",
    "advanced_tons": "tons of advanced ammunition",
    "bomb_tons": "tons of bombs",
}
# What is paid for, and so may only run down. The rest may only get worse.
STORES = ("edge", "advanced_tons", "bomb_tons")


@dataclass(frozen=True, slots=True)
class State:
    """Its fields are named as the columns of an element are."""

    wear: int = 0
    needs_reload: bool = False
    crew_hits: int = 0
    crew_dead: int = 0
    edge: int = 0
    advanced_tons: int = 0
    bomb_tons: int = 0


COLUMNS = tuple(each.name for each in fields(State))


def most_dead(arm: Arm) -> int:
    return LARGEST_CREW if arm is Arm.VEHICLE else 1


def settled(before: State, after: State, name: str, arm: Arm, post: Post) -> State:
    """Refuse what this element cannot be, and let a sixth hit kill whoever is alone at the controls."""
    if after.crew_dead > most_dead(arm):
        raise Invalid(f"{name} cannot lose more than {most_dead(arm)} of its crew.", field="crew_dead")
    if after.crew_hits and arm is Arm.BATTLE_ARMOR:
        raise Invalid(f"{name} is a suit, whose trooper is either fit or dead.", field="crew_hits")
    if after.edge > before.edge and post is not Post.STAR_COMMANDER:
        raise Invalid(f"{name} has no Star Commander to hold Edge.", field="edge")
    if after.bomb_tons and arm is not Arm.FIGHTER:
        raise Invalid(f"{name} is not a fighter, so it carries no bombs.", field="bomb_tons")
    if before.crew_hits < MOST_CREW_HITS <= after.crew_hits and arm is not Arm.VEHICLE:
        return replace(after, crew_dead=1)
    return after


def differences(before: State, after: State) -> Iterator[tuple[str, bool]]:
    """Each in words, with whether it is a gain that the Warchest should have paid for."""
    for column in COLUMNS:
        old, new = getattr(before, column), getattr(after, column)
        if old == new:
            continue
        gain = new > old if column in STORES else new < old
        if column == "needs_reload":
            yield "ammunition used" if new else "ammunition full again", gain
        else:
            yield f"{LABELS[column]} from {old} to {new}", gain
