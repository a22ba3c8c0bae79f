"""The cards whose numbers the rules give, and the counters that they move."""

from dataclasses import dataclass
from enum import StrEnum

from core.dice.modifiers import Modifier

TURNS_BETWEEN_VICTORIES = 4
EARTHQUAKE = Modifier("Earthquake", 3)
CARDS_WON = 2
ARTILLERY = "artillery-support"


class Counter(StrEnum):
    POLITICS = "politics"
    MORALE = "morale"
    CP = "cp"
    WRECKS = "wrecks"
    MCR = "mcr"
    EXTRA_CARDS = "extra_cards"


COUNTER_NAMES = {
    Counter.POLITICS: "Politics",
    Counter.MORALE: "Morale",
    Counter.CP: "CP of supplies",
    Counter.WRECKS: "CP of wrecks",
    Counter.MCR: "MCr",
    Counter.EXTRA_CARDS: "Extra cards",
}


@dataclass(frozen=True, slots=True)
class Reward:
    text: str
    counter: Counter | None = None  # without one, it is written into the commander's notes
    amount: int | None = None  # None for 1D6


REWARDS = {
    1: Reward("An observer from the Inner Sphere buys from you, for 1D6 MCr", Counter.MCR),
    2: Reward("A quarter company of Clan troops will join you, if your champion beats their leader"),
    3: Reward("Mercenaries offer their services"),
    4: Reward("A tactician joins you"),
    5: Reward("Fame among the stars: +1 Politics", Counter.POLITICS, 1),
    6: Reward("Your troops take heart: +1D6 Morale", Counter.MORALE),
}


class Objective(StrEnum):
    """In the order of the die."""

    SUPPLIES = "supplies"
    COMMAND_CENTER = "command_center"
    STRATEGIC_POINT = "strategic_point"
    REPAIR_SITE = "repair_site"
    LAUNCHERS = "launchers"
    WRECKS = "wrecks"


OBJECTIVES = {
    Objective.SUPPLIES: "Supplies, worth 750 CP to a side that captures them",
    Objective.COMMAND_CENTER: "A command post: whoever holds it is dealt 2 more cards in their next battle",
    Objective.STRATEGIC_POINT: "A strategic point: its defender draws 2 cards now",
    Objective.REPAIR_SITE: "A repair site: if it is lost, its defender makes no repairs until after their next battle",
    Objective.LAUNCHERS: "Rocket launchers: their defender has one use of Artillery Support",
    Objective.WRECKS: "Wrecked 'Mechs, worth 5,000 CP to whoever holds them",
}


class Upheaval(StrEnum):
    MAJOR = "major"
    MINOR = "minor"

    @property
    def changes(self) -> int:
        return 3 if self is Upheaval.MINOR else 1


UPHEAVALS = {
    Upheaval.MAJOR: "One major change to the terrain",
    Upheaval.MINOR: "Up to three minor changes to the terrain",
}


def objective_on(die: int) -> Objective:
    return list(Objective)[die - 1]


def spoils(objective: Objective, *, captured: bool) -> dict[Counter, int]:
    """What goes to whoever holds it when the battle ends."""
    if objective is Objective.SUPPLIES:
        return {Counter.CP: 750} if captured else {}
    won = {Objective.COMMAND_CENTER: {Counter.EXTRA_CARDS: CARDS_WON}, Objective.WRECKS: {Counter.WRECKS: 5000}}
    return won.get(objective, {})


def turns_to_wait(last_victory: int | None, turn: int) -> int:
    return 0 if last_victory is None else max(0, last_victory + TURNS_BETWEEN_VICTORIES - turn)
