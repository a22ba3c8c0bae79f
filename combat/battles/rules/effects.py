"""Labelled terms that something outside the rules, such as a card, lays on units for a while."""

from dataclasses import dataclass
from enum import StrEnum


class Aspect(StrEnum):
    FIRE = "fire"  # added to the target number of its shots
    DEFENCE = "defence"  # added to the target number of attacks on it
    PILOTING = "piloting"  # added to what it needs to stay upright
    SPEED = "speed"  # added to its cruising speed
    HEAT = "heat"  # added to its heat each turn


@dataclass(frozen=True, slots=True)
class Influence:
    aspect: Aspect
    label: str
    value: int
    family: str = ""  # of the weapons that a fire term is limited to
