"""What missed or failed service does to an item."""

from dataclasses import replace
from enum import StrEnum

from characters.gear.rules.book import Item, Weapon
from characters.gear.rules.failures import UNUSABLE, Failure, Trouble, failing, failure_in, tagged
from core.dice.checks import FUMBLE
from core.dice.modifiers import Modifier
from core.rulebook.house import Basis, HouseRules, OneOf, Switch

MAINTENANCE = Switch(
    "maintenance",
    "Gear maintenance",
    "Carried weapons, armor, electronics and prosthetics need service by the calendar. Each service that is missed "
    "or failed, and each fumble with a weapon, makes the item worse until it is repaired.",
    False,
    Basis.OPTION,
)
FALTERING = OneOf(
    "faltering_electronics",
    "Neglected electronics",
    "The Companion leaves the choice to the GM. Only the first is worked into rolls; the rest are noted on the item.",
    "slow",
    Basis.OPTION,
    options={
        "slow": "−1 to use for each lapse",
        "range": "10% less range for each lapse",
        "power": "15% more power for each lapse",
        "cuts": "Cuts out every 3D6 minutes or uses, less 1D6 for each lapse",
    },
)

MOST_LAPSES = 20
HOPELESS_JAM = 6
DEAD_ELECTRONICS = 4
ELECTRONICS = frozenset(
    ("Communications", "Computers", "Surveillance", "Optics", "Remote Sensors", "Sensor Monitors", "Security Systems")
)


class Sort(StrEnum):
    """Things that are kept up in the same way."""

    BLADE = "blade"  # any melee or thrown weapon
    BOW = "bow"
    GUN = "gun"
    CREWED = "crewed"
    ARMOR = "armor"
    ELECTRONICS = "electronics"


def sort_of(item: Item) -> Sort | None:
    """None for what needs no service, such as a grenade or a tent."""
    if weapon := item.weapon:
        if weapon.is_expended:
            return None if weapon.damage.spreads or not weapon.ranges else Sort.BLADE
        if weapon.is_melee:
            return Sort.BLADE
        return Sort.BOW if weapon.skill.key == "archery" else Sort.CREWED if weapon.crew > 1 else Sort.GUN
    if item.armor:
        return Sort.ARMOR if any(item.armor.bar) else None
    return Sort.ELECTRONICS if item.category in ELECTRONICS or Sort.ELECTRONICS in item.tags else None


def counted(lapses: int) -> str:
    return f"{lapses} lapse{'' if lapses == 1 else 's'}"


def neglected(item: Item, lapses: int, house: HouseRules) -> Item:
    """Armor counts no lapses: each one wears it, as a hit does."""
    if not lapses or not house[MAINTENANCE] or (sort := sort_of(item)) in (None, Sort.ARMOR):
        return item
    item = tagged(item, counted(lapses))
    if not item.weapon:
        return _faltering(item, lapses, house[FALTERING])
    if sort in (Sort.BLADE, Sort.BOW):
        return _dulled(item, item.weapon, lapses, strung=sort is Sort.BOW)
    return _fouled(item, item.weapon, lapses)


def _dulled(item: Item, weapon: Weapon, lapses: int, *, strung: bool) -> Item:
    damage = weapon.damage
    beyond_ap = max(0, lapses - damage.ap)
    dulled = replace(damage, ap=max(0, damage.ap - lapses), bd=max(0, damage.bd - beyond_ap))
    item = replace(item, weapon=replace(weapon, damage=dulled))
    if beyond_ap and strung:
        item = failing(item, Failure(Trouble.SNAP, max(FUMBLE, lapses)))
    return tagged(item, UNUSABLE) if beyond_ap and not dulled.bd else item


def _fouled(item: Item, weapon: Weapon, lapses: int) -> Item:
    weapon = replace(weapon, attack_modifier=weapon.attack_modifier - lapses)
    item = replace(item, weapon=weapon, terms=(*item.terms, _penalty(lapses)))
    if not (steps := lapses // 2):
        return item
    before = failure_in(item.tags) or Failure(Trouble.JAM, FUMBLE - 1)
    item = failing(item, replace(before, on=before.on + steps))
    return tagged(item, UNUSABLE) if before.on + steps >= HOPELESS_JAM else item


def _faltering(item: Item, lapses: int, how: str) -> Item:
    if lapses >= DEAD_ELECTRONICS:
        return tagged(item, UNUSABLE)
    if how == "slow":
        return replace(item, terms=(*item.terms, _penalty(lapses)))
    notes = {
        "range": f"range −{10 * lapses}%",
        "power": f"power use +{15 * lapses}%",
        "cuts": f"cuts out every 3D6 − {lapses}D6 minutes or uses",
    }
    return tagged(item, notes[how])


def _penalty(lapses: int) -> Modifier:
    return Modifier("Poor maintenance", -lapses)
