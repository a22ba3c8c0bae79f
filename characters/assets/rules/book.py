"""The tables of machines, equipment ratings and mutations."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from pathlib import Path

from characters.stats.rules import refs
from characters.stats.rules.refs import Ref
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parent.parent / "data"


class Weight(StrEnum):
    ULTRALIGHT = "ultralight"
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    ASSAULT = "assault"
    SUPERHEAVY = "superheavy"

    @property
    def step(self) -> int:
        return list(Weight).index(self)


@dataclass(frozen=True, slots=True)
class MachineType:
    key: str
    name: str
    skills: tuple[Ref, ...]
    lien_factors: Mapping[Weight, Decimal]  # of every class that it comes in; 0 where nobody lends on it

    @property
    def noun(self) -> str:
        return self.name if "Mech" in self.name else self.name.lower()

    @property
    def weights(self) -> list[Weight]:
        return list(self.lien_factors)

    def nearest(self, weight: Weight) -> Weight:
        return min(self.weights, key=lambda each: abs(each.step - weight.step))


def _machine(row: Row) -> MachineType:
    factors = {weight: Decimal(row[weight]) for weight in Weight if row[weight]}
    return MachineType(row["key"], row["name"], tuple(map(refs.skill, row.split("skills"))), factors)


MACHINES = Catalogue(
    "type of machine",
    read_table(DATA / "machines.csv", _machine),
    aliases={"Mech": "battlemech", "Tank": "combat-vehicle", "Battlesuit": "battle-armor"},
)


@dataclass(frozen=True, slots=True)
class EquipmentRating:
    tp: int
    rating: str
    maintenance: str
    note: str


def _ratings(side: str) -> dict[int, EquipmentRating]:
    rows = read_table(
        DATA / "equipment_ratings.csv",
        lambda row: EquipmentRating(row.integer("tp"), row[side], row["maintenance"], row[f"{side}_note"]),
    )
    return {row.tp: row for row in rows}


INNER_SPHERE_RATINGS, CLAN_RATINGS = _ratings("inner_sphere"), _ratings("clan")


@dataclass(frozen=True, slots=True)
class MutationExample:
    key: str
    name: str
    tp: int
    effects: str


MUTATIONS = Catalogue(
    "mutation",
    read_table(
        DATA / "mutations.csv",
        lambda row: MutationExample(row["key"], row["name"], row.integer("tp"), "\n".join(row.split("effects"))),
    ),
)
