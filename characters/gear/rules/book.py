"""The catalogue of weapons, armor and equipment."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum
from functools import cached_property
from pathlib import Path

from characters.gear.rules.conveyances import Conveyance, conveyance
from characters.stats.rules import refs
from characters.stats.rules.refs import Ref
from core.dice.modifiers import Modifiers
from core.rulebook import names
from core.rulebook.catalogue import Catalogue
from core.rulebook.index import Index
from core.rulebook.marks import Mark
from core.rulebook.tables import Row, Table, read_table
from core.spelling import signed

DATA = Path(__file__).parent.parent / "data"
TWO_HANDED_KG = 3
PRINTED_DAMAGE = re.compile(r"([0-9]+)([MBEXS])/([0-9]+)([A-Z]*)")


class DamageType(StrEnum):
    MELEE = "M"
    BALLISTIC = "B"
    ENERGY = "E"
    EXPLOSIVE = "X"
    SPECIAL = "S"  # armor has no rating against it


ARMORED_TYPES = (DamageType.MELEE, DamageType.BALLISTIC, DamageType.ENERGY, DamageType.EXPLOSIVE)


class RangeBasis(StrEnum):
    METRES = "metres"
    REACH = "reach"
    STRENGTH = "STR"
    STRENGTH_AND_DEXTERITY = "STR+DEX"
    PLACED = "placed"


@dataclass(frozen=True, slots=True)
class Damage:
    """As printed in `4B/4B`: armor penetration, its type, base damage and flags."""

    ap: int
    type: DamageType
    bd: int
    flags: str = ""

    @classmethod
    def printed(cls, text: str) -> "Damage":
        """The reverse of `str`."""
        if not (parts := PRINTED_DAMAGE.fullmatch(text)):
            raise ValueError(f"“{text}” is not a damage code such as 2M/4.")
        return cls(int(parts[1]), DamageType(parts[2]), int(parts[3]), parts[4])

    @property
    def subduing(self) -> bool:
        return "D" in self.flags

    @property
    def spreads(self) -> bool:
        return "A" in self.flags or "S" in self.flags

    def __str__(self) -> str:
        return f"{self.ap}{self.type}/{self.bd}{self.flags}"


@dataclass(frozen=True, slots=True)
class Rating:
    tech: str
    availability: tuple[str, ...]  # in three eras; X where the item does not exist
    legality: str

    def __str__(self) -> str:
        return f"{self.tech}/{'-'.join(self.availability)}/{self.legality}"


@dataclass(frozen=True, slots=True)
class Weapon:
    skill: Ref
    damage: Damage
    range_basis: RangeBasis
    ranges: tuple[Decimal, ...]
    shots: int
    power_per_shot: int
    burst: int
    recoil: int
    crew: int
    attack_modifier: int
    reload_cost: int | None  # None where the tables give no price
    reload_mass: Decimal

    @property
    def is_melee(self) -> bool:
        return self.range_basis is RangeBasis.REACH

    @property
    def is_expended(self) -> bool:
        """Whether an attack uses up the weapon itself."""
        return self.range_basis not in (RangeBasis.METRES, RangeBasis.REACH)

    @property
    def particulars(self) -> tuple[str, ...]:
        """In words, the figures that most weapons lack."""
        said = {
            f"{signed(self.attack_modifier)} to hit": self.attack_modifier,
            f"burst {self.burst}": self.burst,
            f"recoil {signed(self.recoil)}": self.recoil,
            f"{self.power_per_shot} PPS": self.power_per_shot,
            f"crew {self.crew}": self.crew > 1,
        }
        return tuple(text for text, applies in said.items() if applies)


@dataclass(frozen=True, slots=True)
class Armor:
    bar: tuple[int, ...]  # against each of ARMORED_TYPES
    coverage: tuple[str, ...]
    perception: int
    patch_cost: int
    reflexes: int = 0  # on rolls that use RFL
    dexterity: int = 0
    stealth: tuple[int, ...] = (0, 0, 0)  # ECM, IR and camouflage

    @property
    def particulars(self) -> tuple[str, ...]:
        """In words, the figures that most armor lacks."""
        rolls = {"Perception": self.perception, "RFL rolls": self.reflexes, "DEX rolls": self.dexterity}
        said = tuple(f"{name} {signed(points)}" for name, points in rolls.items() if points)
        return (*said, f"stealth E/I/C {'/'.join(map(str, self.stealth))}") if any(self.stealth) else said


@dataclass(frozen=True, slots=True)
class Item:
    key: str
    name: str
    category: str
    cost: int
    mass: Decimal
    rating: Rating | None
    tags: tuple[str, ...] = ()
    note: str = ""
    weapon: Weapon | None = None
    armor: Armor | None = None
    effects: tuple[str, ...] = ()  # on its holder's rolls, as in "Perception +1"
    terms: Modifiers = ()  # what its make and state add to its use; a weapon has them in its attack modifier
    doses: int = 0  # or uses
    refill_cost: int | None = 0  # None where the tables give no price
    group: str = ""  # of a weapon, such as Gauss
    affiliations: tuple[str, ...] = ()  # codes of the realms that make it
    vehicle: Conveyance | None = None
    pack: "Item | None" = None  # the power pack that was fitted in place of the usual one
    homebrew: Mark | None = None

    @property
    def kind(self) -> str:
        return "weapon" if self.weapon else "armor" if self.armor else "vehicle" if self.vehicle else "equipment"

    @property
    def particulars(self) -> tuple[str, ...]:
        return figures.particulars if (figures := self.weapon or self.armor) else ()

    @property
    def stacks(self) -> bool:
        """Whether several can share a line, having no ammunition or wear of their own."""
        return self.weapon.is_expended if self.weapon else not (self.armor or self.doses or self.vehicle)

    @property
    def two_handed(self) -> bool:
        """The tables do not say, so all but melee weapons go by weight."""
        if self.weapon and self.weapon.is_melee:
            return "two-handed" in self.tags
        return self.mass >= TWO_HANDED_KG


def _money(row: Row, column: str) -> int:
    return int(Decimal(row[column] or 0) * 100)


def _item(row: Row) -> Item:
    rating = re.fullmatch(r"([A-F])/([A-FX]-[A-FX]-[A-FX])/([A-F])", row["rating"])
    if row["rating"] and not rating:
        raise ValueError(f"{row['rating']} is not a rating")
    return Item(
        key=row["key"],
        name=row["name"],
        category=row["category"][0].upper() + row["category"][1:],
        cost=_money(row, "cost"),
        mass=Decimal(row["mass_kg"]),
        rating=Rating(rating[1], tuple(rating[2].split("-")), rating[3]) if rating else None,
        tags=tuple(filter(None, row.get("tags", "").split(";"))),
        note=row.get("note", ""),
        doses=int(row.get("doses") or 0),
        effects=tuple(line.strip() for line in row.get("effects", "").split(";") if line.strip()),
        affiliations=tuple(filter(None, row.get("affiliation", "").split("/"))),
    )


def _armor(row: Row) -> Item:
    bar = tuple(int(value) for value, _ in zip(row.split("bar", "/"), ARMORED_TYPES, strict=True))
    armor = Armor(bar, row.split("coverage"), row.integer("perception", 0), _money(row, "patch_cost"))
    if row["stealth"]:
        ecm, ir, camo = map(int, row.split("stealth", "/"))
        armor = replace(armor, stealth=(ecm, ir, camo))
    return replace(_item(row), armor=armor)


def _other(row: Row) -> Item:
    refill = _money(row, "refill_cost") if row["refill_cost"] or not row["doses"] else None
    return replace(_item(row), refill_cost=refill)


EQUIPMENT = Table("gear", DATA / "equipment.csv", _other)
_equipment = EQUIPMENT.entries()
_POWER_PACK = next(item for item in _equipment if item.key == "power-pack")


def _weapon(row: Row) -> Item:
    takes_packs = row["power_per_shot"] and not row["shots"]
    listed_reload = _money(row, "reload_cost") if row["reload_cost"] else None
    weapon = Weapon(
        skill=refs.skill(row["skill"], house=row.house),
        damage=Damage(row.integer("ap"), DamageType(row["damage_type"]), row.integer("bd"), row["flags"]),
        range_basis=RangeBasis(row["range_basis"]),
        ranges=tuple(map(Decimal, row.split("ranges", "/"))),
        shots=row.integer("shots", 0),
        power_per_shot=row.integer("power_per_shot", 0),
        burst=row.integer("burst", 0),
        recoil=row.integer("recoil", 0),
        crew=row.integer("crew", 1),
        attack_modifier=row.integer("attack_modifier", 0),
        reload_cost=_POWER_PACK.cost if takes_packs else listed_reload,
        reload_mass=_POWER_PACK.mass if takes_packs else Decimal(row["reload_mass_kg"] or 0),
    )
    item = _item(row)
    category = f"{item.category}, {row['group'].lower()}" if row["group"] else item.category
    return replace(item, category=category, group=row["group"], weapon=weapon)


def _skill_needed(item: Item) -> list[Mark | None]:
    return [item.weapon.skill.homebrew] if item.weapon else []


def _vehicle(row: Row) -> Item:
    return replace(_item(row), vehicle=conveyance(row))


_vehicles = read_table(DATA / "vehicles.csv", _vehicle)


class Items(Catalogue[Item]):
    def search(self, query: str) -> list[Item]:
        """Names that start so come first, then other names, then things of that sort."""
        start, folded, found = names.fold(query), self._names.folded, self._sorts.places(query)
        by_name = self._names.places(query, among=found)
        starting = [place for place in by_name if folded[place].startswith(start)]
        return [self._listed[place] for place in dict.fromkeys([*starting, *by_name, *found])]

    @cached_property
    def _sorts(self) -> Index:
        return Index(f"{item.name} {item.kind} {item.category}" for item in self)


WEAPONS = Table("weapon", DATA / "weapons.csv", _weapon, also=("doses",), needs=_skill_needed)
ARMOR = Table("armor", DATA / "armor.csv", _armor, also=("note", "doses"))
ITEMS = Items(
    "item",
    (*WEAPONS.entries(), *ARMOR.entries(), *_equipment, *_vehicles),
    aliases={"Knife": "knife-dagger-bayonet", "Dagger": "knife-dagger-bayonet", "Club": "club-or-improvised"},
    tables=(WEAPONS, ARMOR, EQUIPMENT),
)
