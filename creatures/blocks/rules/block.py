"""A stat block: all that the rules know of a species, or of one animal. Its figures are final, as printed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from decimal import Decimal
from enum import StrEnum

from characters.gear.rules.book import Damage
from creatures.blocks.rules.book import TRAITS, Size, TraitKind


class Form(StrEnum):
    ANIMAL = "animal"
    PLANT = "plant"
    SWARM = "swarm"


class Plan(StrEnum):
    """Decides how hit locations are read."""

    LEGGED = "legged"
    WINGED = "winged"
    FISH = "fish"
    SNAKE = "snake"
    INSECT = "insect"
    PLANT = "plant"


class Brain(StrEnum):
    HEAD = "head"
    CHEST = "chest"
    ABDOMEN = "abdomen"


class Manner(StrEnum):
    """Of an Exceptional Attack."""

    STRIKE = "strike"
    SPRAY = "spray"
    CONSTRICT = "constrict"
    TRAP = "trap"
    TRAMPLE = "trample"


class Vector(StrEnum):
    INJECTED = "injected"
    CONTACT = "contact"
    INGESTED = "ingested"
    INHALED = "inhaled"


@dataclass(frozen=True, slots=True)
class Speeds:
    """Metres in a turn, or None for a way in which it cannot move."""

    walk: Decimal | None = None
    run: Decimal | None = None
    sprint: Decimal | None = None
    cruise: Decimal | None = None
    flank: Decimal | None = None
    surge: Decimal | None = None  # the sprint that a few swimmers have
    fly: Decimal | None = None


GAITS = tuple(each.name for each in fields(Speeds))


@dataclass(frozen=True, slots=True)
class Anatomy:
    plan: Plan = Plan.LEGGED
    legs: int = 4
    hands: bool = False
    tail: bool = False
    brain: Brain = Brain.HEAD
    gills: bool = False


@dataclass(frozen=True, slots=True)
class Trait:
    key: str
    level: int = 1  # a size, also for a flaw
    detail: str = ""

    @property
    def kind(self) -> TraitKind:
        return TRAITS[self.key]


@dataclass(frozen=True, slots=True)
class Special:
    """An Exceptional Attack. One with no damage of its own has it worked out by its manner."""

    manner: Manner
    name: str
    damage: Damage | None = None
    turns: int = 0


@dataclass(frozen=True, slots=True)
class Poison:
    vector: Vector
    damage: Damage  # its BD is the strength, and its flags say whether it is continuous or subduing
    turns: int
    doses: int | None = None  # None is unlimited
    paralyses: bool = False


@dataclass(frozen=True, slots=True)
class Block:
    name: str
    size: Size
    attributes: Mapping[str, int]
    attack: Damage  # with STR and size counted in
    mass_kg: Decimal
    form: Form = Form.ANIMAL
    anatomy: Anatomy = Anatomy()
    bar: tuple[int, ...] = (0, 0, 0, 0)
    speeds: Speeds = Speeds()
    traits: tuple[Trait, ...] = ()
    skills: Mapping[str, int] = field(default_factory=dict)  # by key; a human skill's is its name
    special: Special | None = None
    poison: Poison | None = None
    camouflage: tuple[int, ...] = (0, 0, 0)  # against electronics, infrared and the eye
    pack: tuple[int, ...] = ()  # the fewest and the most
    swarm_count: int = 0
    homeworld: str = ""
    habitat: str = ""
    length_cm: int | None = None
    height_cm: int | None = None
    description: str = ""

    def level(self, trait_key: str) -> int:
        return max((trait.level for trait in self.traits if trait.key == trait_key), default=0)

    def has(self, trait_key: str) -> bool:
        return self.level(trait_key) > 0
