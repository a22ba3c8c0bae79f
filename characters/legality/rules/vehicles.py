"""A vehicle's Legality, from what it is and what it carries. The highest letter counts."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from characters.gear.rules.book import Item
from characters.gear.rules.conveyances import Conveyance
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parent.parent / "data"
CIVILIAN, MILITARY = "D", "E"
MOST_CIVILIAN_WEAPONS_KG = 1000
HEAVY_WEAPON = "heavy-weapon"


class FireControl(StrEnum):
    NONE = "none"
    BASIC = "basic"
    ADVANCED = "advanced"


@dataclass(frozen=True, slots=True)
class Listed:
    key: str
    name: str
    legality: str
    weapon: bool = False


@dataclass(frozen=True, slots=True)
class Ground:
    """One line of the working."""

    reason: str
    legality: str


def _listed(row: Row) -> Listed:
    return Listed(row["key"], row["name"], row["legality"], "weapon" in row and row.flag("weapon"))


UNITS = Catalogue("unit type", read_table(DATA / "units.csv", _listed))
PARTS = Catalogue("part", read_table(DATA / "parts.csv", _listed))


@dataclass(frozen=True, slots=True)
class Outfit:
    unit: Listed
    parts: tuple[Listed, ...] = ()
    weapons: tuple[Item, ...] = ()  # those of personal scale
    weapons_kg: int = 0  # of every weapon aboard
    fire_control: FireControl = FireControl.NONE
    defensive: bool = False  # the law accepts that its arms only protect it

    @property
    def is_armed(self) -> bool:
        return bool(self.weapons or self.weapons_kg or any(part.weapon for part in self.parts))

    @property
    def working(self) -> tuple[Ground, ...]:
        own = dict.fromkeys(Ground(item.name, item.rating.legality) for item in self.weapons if item.rating)
        return (Ground(self.unit.name, self.unit.legality), *map(self._part, self.parts), *own, *self._purpose())

    @property
    def legality(self) -> str:
        return max(ground.legality for ground in self.working)

    @property
    def _military_signs(self) -> list[str]:
        signs = {
            "Advanced fire control": self.fire_control is FireControl.ADVANCED,
            "Over a ton of weapons": self.weapons_kg > MOST_CIVILIAN_WEAPONS_KG,
        }
        return [sign for sign, shown in signs.items() if shown]

    def _part(self, part: Listed) -> Ground:
        """A vehicle-scale weapon passes as a tool, once it is known to be light enough."""
        harmless = self.defensive or (self.weapons_kg and not self._military_signs)
        if part.key == HEAVY_WEAPON and harmless:
            return Ground(f"{part.name}, in civilian use", CIVILIAN)
        return Ground(part.name, part.legality)

    def _purpose(self) -> Iterator[Ground]:
        for sign in self._military_signs:
            yield Ground(f"{sign}, accepted as defensive", CIVILIAN) if self.defensive else Ground(sign, MILITARY)
        if self._military_signs:
            return
        if self.is_armed:
            control = "basic" if self.fire_control is FireControl.BASIC else "no"
            yield Ground(f"Up to a ton of weapons, with {control} fire control", CIVILIAN)
        elif self.fire_control is FireControl.BASIC:
            yield Ground("Basic fire control", CIVILIAN)


def outfit_of(vehicle: Conveyance, items: Catalogue[Item]) -> Outfit:
    """For one from the catalogue."""
    weapons = tuple(filter(None, map(items.get, vehicle.weapons)))
    return Outfit(
        UNITS.get(vehicle.unit) or UNITS["small-support-vehicle"],
        tuple(filter(None, map(PARTS.get, vehicle.parts))),
        weapons,
        int(sum(item.mass for item in weapons)),
        FireControl(vehicle.fire_control or FireControl.NONE),
    )
