"""The Flee-or-Fight check."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from pathlib import Path

from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.stance import Status
from combat.instincts.rules import packs, rage
from core.dice.checks import Check
from core.dice.modifiers import Modifier
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import read_table
from core.spelling import listing
from creatures.blocks.rules.block import Block, Form
from creatures.blocks.rules.checks import attribute_check

NERVE = "nerve"  # the key of the status that holds the outcome
TEMPERS = {"aggressive": Modifier("Aggressive", 2), "skittish": Modifier("Skittish", -2)}
IN_A_PACK, OUTNUMBERED = Modifier("In a pack", 3), Modifier("More than two opponents", -2)
FEW_OPPONENTS, MOST_PROVOKED = 2, 3


class Outcome(StrEnum):
    FLEES = "flees"
    ATTACKS = "attacks"

    @property
    def status(self) -> Status:
        return Status("Fleeing" if self is Outcome.FLEES else "Attacking", NERVE, int(self is Outcome.ATTACKS))

    def told_of(self, names: Sequence[str]) -> str:
        return f"{listing(names)} {self.removesuffix('s') if len(names) > 1 else self}"


@dataclass(frozen=True, slots=True)
class Circumstance:
    """Something that only the table knows."""

    key: str
    name: str
    value: int


CIRCUMSTANCES = Catalogue(
    "circumstance",
    read_table(
        Path(__file__).parents[1] / "data" / "circumstances.csv",
        lambda row: Circumstance(row["key"], row["name"], row.integer("value")),
    ),
)
CORNERED = CIRCUMSTANCES["cornered"]


@dataclass(frozen=True, slots=True)
class Threat:
    opponents: Sequence[Fighter]
    faced: Fighter | None = None  # whose size counts; by default the largest
    count: int | None = None  # in place of the number of opponents
    circumstances: Sequence[Circumstance] = ()
    provoked: int = 0
    modifiers: Sequence[Modifier] = ()


@dataclass(frozen=True, slots=True)
class Nerve:
    check: Check
    settled: Outcome | None = None  # with no roll
    reason: str = ""

    @property
    def chance(self) -> Fraction:
        """That it attacks."""
        return Fraction(self.settled is Outcome.ATTACKS) if self.settled else self.check.chance


def nerve(fighter: Fighter, block: Block, threat: Threat) -> Nerve:
    count = len(threat.opponents) if threat.count is None else threat.count
    faced = [threat.faced] if threat.faced else threat.opponents
    classes = block.size.steps - max(map(_size_class, faced), default=block.size.steps)
    will = attribute_check(block, "WIL")
    check = Check("Flee-or-Fight", will.tn, will.modifiers).plus(
        *(term for key, term in TEMPERS.items() if block.has(key)),
        *([IN_A_PACK] if packs.in_pack(fighter) else []),
        *([OUTNUMBERED] if count > FEW_OPPONENTS else []),
        Modifier(f"{'Larger' if classes > 0 else 'Smaller'} than its opponent", classes),
        *(Modifier(each.name, each.value) for each in dict.fromkeys(threat.circumstances)),
        Modifier("Provoked", threat.provoked),
        *fighter.penalties,
        *threat.modifiers,
    )
    if rage.is_raging(fighter):
        return Nerve(check, Outcome.ATTACKS, "in a Blood Rage")
    if block.has("combat-paralysis"):
        cornered = CORNERED in threat.circumstances
        return (
            Nerve(check, Outcome.ATTACKS, "cornered") if cornered else Nerve(check, Outcome.FLEES, "Combat Paralysis")
        )
    return Nerve(check)


def outcome_of(fighter: Fighter) -> Outcome | None:
    status = fighter.stance.status(NERVE)
    return None if status is None else Outcome.ATTACKS if status.value else Outcome.FLEES


def is_at_ease(block: Block, opponents: Sequence[Fighter]) -> bool:
    """A tame animal among people alone."""
    return block.has("domesticated") and not any(each.nature for each in opponents)


def is_called_for(fighter: Fighter, opponents: Sequence[Fighter]) -> bool:
    block = fighter.nature
    if block is None or block.form is Form.PLANT or fighter.health.down or not opponents:
        return False
    return not (outcome_of(fighter) or rage.is_raging(fighter) or is_at_ease(block, opponents))


def _size_class(fighter: Fighter) -> int:
    return fighter.nature.size.steps if fighter.nature else 0
