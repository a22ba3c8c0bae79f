"""A pilot's ProtoMech, with the checks that they make at its controls."""

from dataclasses import dataclass

from characters.protomechs.rules.frames import Frame
from core.dice.checks import Check
from core.dice.modifiers import Explained

ABOARD = "protomech"  # the key of a status


@dataclass(frozen=True, slots=True)
class Cockpit:
    """Its checks leave out the pilot's load and limbs, since the machine answers to thought."""

    frame: Frame
    gunnery: Check
    piloting: Check
    martial_arts: Check
    melee_weapons: Check
    climbing: Check
    climb: Explained  # metres in a turn
    leap_m: int
