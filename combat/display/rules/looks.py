"""How someone looks to those who may not know their numbers."""

from dataclasses import dataclass

from characters.health.rules.vitality import Health

WORDS = ("Unhurt", "Grazed", "Wounded", "Badly wounded", "Barely standing")
QUARTERS = len(WORDS) - 1
MOST_BOXES = 30  # a longer track is given in figures


@dataclass(frozen=True, slots=True)
class Rough:
    quarters: int  # of the damage capacity lost, rounded up

    @property
    def word(self) -> str:
        return WORDS[self.quarters]


def rough(health: Health) -> Rough:
    return Rough(min(QUARTERS, -(-QUARTERS * health.condition.damage // max(1, health.damage_capacity))))


def initials(name: str) -> str:
    """What fits on a token: "MO" for Mara Okonkwo, and "G12" for Guard 12."""
    first, *others = name.split() or ["?"]
    if others and others[-1].isdigit():
        return first[0].upper() + others[-1][-2:]
    return (first[0] + others[-1][0]).upper() if others else first[:2]
