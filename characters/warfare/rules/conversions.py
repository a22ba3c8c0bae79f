"""Any item's figures for Total Warfare, with their working."""

from collections.abc import Sequence
from dataclasses import dataclass

from characters.gear.rules.book import Item
from characters.warfare.rules import armor, weapons, working
from characters.warfare.rules.armor import InfantryArmor
from characters.warfare.rules.weapons import InfantryWeapon
from core.rulebook.house import HouseRules
from core.rulebook.lines import Line


@dataclass(frozen=True, slots=True)
class Conversion:
    name: str
    weapon: InfantryWeapon | None = None
    armor: InfantryArmor | None = None
    item: Item | None = None  # None for all that someone wears

    @property
    def headline(self) -> list[Line]:
        if weapon := self.weapon:
            usual, *others = weapon.loads
            return [
                Line("Damage", str(usual.damage)),
                *(Line(load.name, f"{load.damage}{load.code}") for load in others),
                Line("Range", str(weapon.base_range)),
                Line("Type", weapon.code),
                Line("Crew", weapon.crew_code),
            ]
        return [Line("Divisor", self.armor.code)] if self.armor else []

    @property
    def summary(self) -> str:
        return " · ".join(map(str, self.headline))

    @property
    def working(self) -> list[Line]:
        if self.weapon:
            return working.of_weapon(self.weapon)
        return list(working.of_armor(self.armor)) if self.armor else []


def can_convert(item: Item) -> bool:
    return bool(item.weapon or item.armor)


def convert(item: Item, house: HouseRules, bar: Sequence[int] | None = None) -> Conversion:
    weapon = weapons.convert(item, item.weapon, house) if item.weapon else None
    return Conversion(item.name, weapon, armor.convert(item, item.armor, house, bar) if item.armor else None, item)
