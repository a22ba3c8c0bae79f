"""Sound Mimicry."""

from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.stance import Status
from core.dice.checks import Check
from core.dice.modifiers import Modifier
from creatures.blocks.rules.block import Block
from creatures.blocks.rules.book import SKILLS
from creatures.blocks.rules.checks import attribute_check, skill_check

MIMICRY = SKILLS["sound-mimicry"]
SOUND, FOOLED = "sound", "fooled"
KNOWS = "Mimics "
LONGEST_SOUND = 60


def learning(fighter: Fighter, block: Block) -> Check:
    level = Modifier(MIMICRY.name, block.skills.get(MIMICRY.key, 0))
    return attribute_check(block, "INT").plus(level, *fighter.penalties)


def performance(fighter: Fighter, block: Block) -> Check:
    return skill_check(block, MIMICRY).plus(*fighter.penalties)


def reasons(listener: Fighter) -> bool:
    """Whether it thinks the sound over, and is not just startled."""
    return listener.nature is None or listener.nature.has("animal-cognition")


def is_convinced(listener_margin: int, mimic_margin: int) -> bool:
    return listener_margin <= mimic_margin


def learned(sound: str, *, secret: bool) -> Status:
    return Status(KNOWS + sound, SOUND, secret=secret)


def fooled(turn: int) -> Status:
    """Secret, or it would tell them. It lasts through the next turn."""
    return Status("Fooled by a sound", FOOLED, last_turn=max(1, turn) + 1, secret=True)
