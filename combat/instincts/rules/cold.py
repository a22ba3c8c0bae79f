"""A Cold-Blooded creature below the temperature of its habitat."""

from dataclasses import replace

from combat.fighters.rules.stance import Status
from creatures.blocks.rules.block import Block, Trait

COLD = "cold"  # its value is the degrees
STEP_C, STEPS_TO_TORPOR = 10, 3


def feels_cold(block: Block | None) -> bool:
    return block is not None and block.has("cold-blooded")


def status(degrees: int, *, secret: bool) -> Status | None:
    return Status(f"{degrees} °C too cold", COLD, degrees, secret=secret) if degrees else None


def chilled(block: Block, degrees: int) -> Block:
    """Each full step takes a third of its own RFL, and what is left is rounded down."""
    steps = min(degrees // STEP_C, STEPS_TO_TORPOR)
    if not (steps and feels_cold(block)):
        return block
    reflexes = block.attributes["RFL"] * (STEPS_TO_TORPOR - steps) // STEPS_TO_TORPOR
    traits = tuple(each for each in block.traits if each.key != "aggressive")
    if not (block.has("aggressive") or block.has("skittish")):
        traits += (Trait("skittish"),)
    return replace(block, attributes={**block.attributes, "RFL": reflexes}, traits=traits)
