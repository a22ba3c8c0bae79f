"""A character who was made somewhere else, as plain values."""

from dataclasses import dataclass, field
from datetime import date

from characters.abilities.rules.book import Held
from characters.affiliations.rules import Origin
from characters.experience.rules import STANDARD_AGE
from characters.gear.rules.book import Item
from characters.health.rules.vitality import Condition
from characters.stats.rules.book import NORMAL_HUMAN, Phenotype
from characters.stats.rules.profile import Holding


@dataclass(frozen=True, slots=True)
class Belonging:
    item: Item
    quantity: int = 1
    equipped: bool = False
    reloads: int = 0  # spare ones, which go with the first of them


@dataclass(frozen=True, slots=True)
class Newcomer:
    name: str
    holdings: tuple[Holding, ...]  # each skill and trait once
    unspent: int = 0
    money: int = 0
    phenotype: Phenotype = NORMAL_HUMAN
    origin: Origin = field(default_factory=Origin)
    age: int = STANDARD_AGE
    born: date | None = None  # used where it gives a living age on the campaign's date
    gender: str = ""
    concept: str = ""
    appearance: str = ""
    biography: str = ""
    notes: str = ""
    gear: tuple[Belonging, ...] = ()
    condition: Condition = field(default_factory=Condition)
    abilities: tuple[Held, ...] = ()  # which cost them nothing here

    @property
    def earned(self) -> int:
        return sum(holding.xp for holding in self.holdings) + self.unspent
