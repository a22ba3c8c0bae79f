"""A world is a list of steps. Each keeps its raw dice, so it can be read again when what it depends on changes."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import product
from typing import Any, Self

from campaigns.worlds.rules.luck import Luck
from core.dice.modifiers import Modifier, Modifiers, nonzero, total
from core.dice.roller import SIDES, Roller, TypedDice, plain_name
from core.spelling import number

Value = Any
"""What a step gives: a key, a number or a yes or no, which JSON can hold."""

YES_OR_NO = {True: "Yes", False: "No"}


@dataclass(frozen=True, slots=True)
class Step:
    key: str
    label: str
    options: Mapping[Value, str] = field(default_factory=dict)  # without any, it is a number
    unit: str = ""

    @property
    def caption(self) -> str:
        return f"{self.label}, in {self.unit.strip()}" if self.unit else self.label

    def spell(self, value: Value) -> str:
        if value is None:
            return "Unknown"
        return self.options.get(value) or f"{number(value) if isinstance(value, int) else value}{self.unit}"


@dataclass(frozen=True, slots=True)
class Setting:
    """What is stored of a step. A value that is `held` stands whatever the dice say."""

    dice: int = 0  # how many
    faces: tuple[int, ...] = ()  # empty when only a total was typed
    total: int = 0
    held: Value = None
    locked: bool = False  # held as it came out, rather than chosen

    @classmethod
    def load(cls, stored: Mapping[str, Any]) -> Self:
        return cls(**{**stored, "faces": tuple(stored.get("faces", ()))})

    def dump(self) -> dict[str, Any]:
        rolled = {"dice": self.dice, "faces": list(self.faces), "total": self.total} if self.dice else {}
        return rolled | ({} if self.held is None else {"held": self.held, "locked": self.locked})


Settings = dict[str, Setting]


def load(stored: Mapping[str, Any]) -> Settings:
    return {key: Setting.load(each) for key, each in stored.items()}


def dump(settings: Settings) -> dict[str, Any]:
    return {key: stored for key, each in settings.items() if (stored := each.dump())}


def held(settings: Settings, key: str) -> Value:
    return settings.get(key, Setting()).held


def holding(settings: Settings, values: Mapping[str, Value], *, locked: bool = False) -> Settings:
    """With these values in place of the dice. None gives a step back to its dice."""
    changed = {key: replace(settings.get(key, Setting()), held=value, locked=locked) for key, value in values.items()}
    return settings | changed


def without(settings: Settings, keys: Iterable[str]) -> Settings:
    """So that these are rolled again, held or not."""
    dropped = set(keys)
    return {key: each for key, each in settings.items() if key not in dropped}


def only_held(settings: Settings, *also: str) -> Settings:
    """So that everything else is rolled again."""
    return {key: each for key, each in settings.items() if each.held is not None or key in also}


@dataclass(frozen=True, slots=True)
class Reading:
    """How a step came to its value."""

    step: Step
    value: Value
    setting: Setting
    terms: Modifiers = ()
    table: Callable[[int], Value] | None = None  # for a step that is rolled
    why: str = ""

    @property
    def text(self) -> str:
        return self.step.spell(self.value)

    @property
    def rolled(self) -> bool:
        return self.table is not None

    @property
    def is_held(self) -> bool:
        return self.setting.held is not None

    @property
    def chosen(self) -> bool:
        return self.is_held and not self.setting.locked

    @property
    def locked(self) -> bool:
        return self.is_held and self.setting.locked

    @property
    def total(self) -> int:
        return self.setting.total + total(self.terms)

    @property
    def odds(self) -> dict[Value, Fraction]:
        """Of each value, were it rolled again. Populations, with their handfuls of dice, have none."""
        if self.table is None or self.setting.dice > 2:
            return {}
        throws = product(range(1, SIDES + 1), repeat=self.setting.dice)
        ways = Counter(self.table(sum(faces) + total(self.terms)) for faces in throws)
        del ways[None]  # rolled again
        return {value: Fraction(count, ways.total()) for value, count in ways.items()}

    @property
    def chance(self) -> Fraction | None:
        return None if self.is_held else self.odds.get(self.value)


class Worksheet:
    """Works through steps in order. Dice come from what was typed, then what is stored, then the seed."""

    def __init__(self, settings: Settings, stream: str, typed: TypedDice = None) -> None:
        self._typed = dict(typed or {})
        self._stream = stream
        self.settings = without(settings, map(plain_name, self._typed))
        self.readings: dict[str, Reading] = {}

    def roll(self, step: Step, dice: int, table: Callable[[int], Value], *terms: Modifier, why: str = "") -> Value:
        """Where the table gives None, the dice are thrown again."""
        setting = self.settings.get(step.key, Setting())
        roller = Roller(self._typed, Luck(f"{self._stream}/{step.key}"))
        while setting.dice != dice or (value := table(setting.total + total(terms))) is None:
            thrown = roller.several(step.key, dice)
            setting = self.settings[step.key] = replace(setting, dice=dice, faces=thrown.faces, total=thrown.total)
        return self._note(Reading(step, value, setting, nonzero(*terms), table, why))

    def given(self, step: Step, value: Value, why: str = "") -> Value:
        """A step that takes no dice here. It can still be chosen."""
        return self._note(Reading(step, value, self.settings.get(step.key, Setting()), why=why))

    def _note(self, reading: Reading) -> Value:
        if reading.is_held:
            reading = replace(reading, value=reading.setting.held)
        self.readings[reading.step.key] = reading
        return reading.value
