"""What a character owns, and how much it weighs them down."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import IntEnum
from uuid import UUID

from characters.gear.rules import ordnance, power, practice
from characters.gear.rules.book import DATA, Item, RangeBasis
from characters.gear.rules.house import ENCUMBERING_STEPS, UNPRICED_PATCH, UNPRICED_SHOT
from characters.gear.rules.power import Power
from characters.gear.rules.specials import OFF, specials_of
from characters.stats.rules.profile import Profile
from core.rulebook.house import HouseRules
from core.rulebook.tables import read_table
from core.spelling import listing

THINNER_PARTS = re.compile(r"(?P<parts>.+) BAR (?P<bar>[0-9]{1,2}(?:/[0-9]{1,2}){3})")
ENCUMBRANCES = ("encumbering", "very encumbering")
LOAD_COLUMNS = ("encumbered", "very_encumbered", "overloaded")
LOADS_BEYOND = (15, 30, 45)  # for each point of a STR that is off the table
LOADS = read_table(DATA / "loads.csv", lambda row: tuple(Decimal(row[column]) for column in LOAD_COLUMNS))


@dataclass(frozen=True, slots=True)
class Reserve:
    """Rounds of a kind that is not loaded."""

    key: str
    name: str
    rounds: int
    reload_price: int = 0


@dataclass(frozen=True, slots=True)
class Possession:
    id: UUID
    item: Item
    quantity: int = 1
    equipped: bool = False
    stowed: bool = False  # owned, but not carried
    loaded: int = 0
    spare: int = 0  # shots outside the weapon
    capacity: int = 0  # 0 for anything that needs no loading
    wear: tuple[int, ...] = (0, 0, 0, 0)
    ranges: tuple[int, ...] = ()
    reload_price: int = 0
    remarks: tuple[str, ...] = ()  # the tags that set it apart from the item as listed
    patch_price: int = 0
    special_round: Item | None = None  # what it is loaded with, as goods
    munition: str = ""  # the name of the kind that is loaded and spare, unless it is the standard one
    reserves: tuple[Reserve, ...] = ()
    power: Power | None = None
    uses_left: int | None = None  # None for an item that never runs out

    @property
    def name(self) -> str:
        return self.item.name

    @property
    def bar(self) -> tuple[int, ...] | None:
        armor = self.item.armor
        return tuple(max(0, full - lost) for full, lost in zip(armor.bar, self.wear, strict=True)) if armor else None

    @property
    def shots_left(self) -> int | None:
        """None for a weapon that never runs out."""
        if self.item.weapon and self.item.weapon.is_expended:
            return self.quantity
        if OFF in self.item.tags and specials_of(self.item.tags).when_off:
            return None
        if self.power and self.power.per_shot:
            return 0 if OFF in self.item.tags else min(self.loaded, self.power.left // self.power.per_shot)
        return self.loaded if self.capacity else None

    @property
    def units_served(self) -> int | None:
        return practice.units_served(self.item, self.quantity)

    @property
    def reloadable(self) -> bool:
        return self.capacity > 0 and "no reload" not in self.item.tags

    @property
    def mass(self) -> Decimal:
        """A part of a reload weighs as much as a whole one."""
        own, weapon = self.item.mass * self.quantity, self.item.weapon
        if not (weapon and self.capacity):
            return own
        pack = self.power.pack if self.power and not weapon.shots else None
        reloads = sum(-(-rounds // self.capacity) for rounds in (self.spare, *(each.rounds for each in self.reserves)))
        return own + reloads * (pack.mass if pack else weapon.reload_mass)

    @property
    def wear_points(self) -> int:
        return max(self.wear)

    @property
    def ammunition(self) -> Item:
        """What its reloads are rated as. Standard ones are as rare as the weapon."""
        return self.special_round or self.item

    @property
    def repair_cost(self) -> int:
        return self.patch_price * self.wear_points

    @property
    def supplies(self) -> str:
        """What it needs to keep going, as a title. Empty if nothing."""
        weapon = self.item.weapon
        rounds = weapon and ((weapon.shots and self.reloadable) or ordnance.class_of(self.item))
        needs = {"munitions": rounds, "power": self.power, "patches": self.item.armor}
        return listing([name for name, needed in needs.items() if needed]).capitalize()

    @property
    def stores(self) -> tuple[str, ...]:
        """In words: any special rounds, and the charge where the shots do not already show it."""
        loaded = [f"{self.munition} loaded"] if self.munition and self.reloadable else []
        others = [f"{each.rounds:,} × {each.name}" for each in self.reserves]
        shown = self.power and (self.item.pack or not power.fires_on_power_alone(self.item))
        return (*loaded, *others, *([str(self.power)] if shown else []))


def by_kind(possessions: Sequence[Possession]) -> dict[str, list[Possession]]:
    """Weapons first, then armor."""
    groups: dict[str, list[Possession]] = {"weapon": [], "armor": []}
    for each in possessions:
        groups.setdefault(each.item.kind, []).append(each)
    return {kind: held for kind, held in groups.items() if held}


def capacity_of(item: Item, house: HouseRules) -> int:
    weapon = item.weapon
    if not weapon or weapon.is_expended:
        return item.doses
    if weapon.shots or not weapon.power_per_shot:
        return weapon.shots
    points = power.points_in(item, house) or power.points_in(power.pack_in(item, house), house)
    return max(1, points // weapon.power_per_shot)


def rounds_to_load(loaded: int, spare: int, capacity: int) -> int:
    return min(spare, capacity - loaded)


def reload_price(item: Item, house: HouseRules) -> int:
    if power.fires_on_power_alone(item):
        return power.pack_in(item, house).cost
    if (listed := item.weapon.reload_cost if item.weapon else item.refill_cost) is not None:
        return listed
    usual = ordnance.rounds_for(item, house).get(ordnance.Filling.ANTI_PERSONNEL)
    return (usual.cost if usual else 100 * house[UNPRICED_SHOT]) * capacity_of(item, house)


def patch_price(item: Item, house: HouseRules) -> int:
    """Of one point."""
    return item.armor.patch_cost or item.cost * house[UNPRICED_PATCH] // 100 if item.armor else 0


def ranges_of(item: Item, profile: Profile) -> tuple[int, ...]:
    """In whole metres, rounded down. A thrown weapon's depend on the thrower."""
    if not item.weapon:
        return ()
    scale = {
        RangeBasis.STRENGTH: profile.score("STR"),
        RangeBasis.STRENGTH_AND_DEXTERITY: profile.score("STR") + profile.score("DEX"),
    }.get(item.weapon.range_basis, 1)
    return tuple(int(limit * scale) for limit in item.weapon.ranges)


class Burden(IntEnum):
    """Its value is also the penalty on attacks."""

    UNENCUMBERED = 0
    ENCUMBERED = 1
    VERY_ENCUMBERED = 2
    OVERLOADED = 3

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").capitalize()

    def slow(self, metres: int) -> int:
        """Each metre costs double or triple, rounded down; the overloaded manage one."""
        return min(metres, 1) if self is Burden.OVERLOADED else metres // (self + 1)


@dataclass(frozen=True, slots=True)
class Load:
    mass: Decimal
    thresholds: tuple[Decimal, ...]  # where each worse burden begins
    encumbering: tuple[str, ...]
    burden: Burden


def encumbrance_of(item: Item) -> int:
    return max((level for level, tag in enumerate(ENCUMBRANCES, 1) if tag in item.tags), default=0)


def load_of(possessions: Sequence[Possession], strength: int, house: HouseRules) -> Load:
    carried = [each for each in possessions if not (each.stowed or each.item.vehicle)]
    mass = sum((each.mass for each in carried), Decimal())
    strength += max((specials_of(each.item.tags).carrying_strength for each in carried if each.equipped), default=0)
    thresholds = LOADS[strength] if strength < len(LOADS) else tuple(Decimal(strength * n) for n in LOADS_BEYOND)
    worn = [each.item for each in carried if each.equipped]
    encumbering = tuple(item.name for item in worn if encumbrance_of(item))
    bulk = house[ENCUMBERING_STEPS] * max(map(encumbrance_of, worn), default=0)
    steps = sum(mass >= threshold for threshold in thresholds) + bulk
    return Load(mass, thresholds, encumbering, Burden(min(steps, Burden.OVERLOADED)))
