"""The star, and how many orbits it has."""

from dataclasses import dataclass

from campaigns.worlds.rules.book import STAR_SUBTYPES, STAR_TYPES, STARS, Star
from campaigns.worlds.rules.steps import Reading, Settings, Step, Value, Worksheet
from core.dice.modifiers import Modifier
from core.dice.roller import TypedDice

COLORS = {"M": "red", "K": "orange", "G": "yellow", "F": "yellow-white", "A": "white", "B": "blue-white"}

TYPE = Step("star_type", "Star type", {key: f"{key}, {color}" for key, color in COLORS.items()})
SUBTYPE = Step("star_subtype", "Subtype", {digit: str(digit) for digit in STAR_SUBTYPES.values()})
SLOTS = Step("slots", "Orbital slots")
STEPS = {step.key: step for step in (TYPE, SUBTYPE, SLOTS)}


@dataclass(frozen=True, slots=True)
class Primary:
    star: Star
    slots: int
    settings: Settings
    readings: dict[str, Reading]

    @property
    def workings(self) -> list[Reading]:
        return list(self.readings.values())


def primary_of(settings: Settings, seed: str, typed: TypedDice = None) -> Primary:
    sheet = Worksheet(settings, seed, typed)
    letter = sheet.roll(TYPE, 2, STAR_TYPES.get)
    digit = sheet.roll(SUBTYPE, 2, STAR_SUBTYPES.get, why="A 12 is rolled again.")
    slots = sheet.roll(SLOTS, 2, int, Modifier("Base", 3))
    return Primary(STARS[f"{letter}{digit}V"], slots, sheet.settings, sheet.readings)


def choices_for(star: Star) -> dict[str, Value]:
    return {TYPE.key: star.key[0], SUBTYPE.key: int(star.key[1])}
