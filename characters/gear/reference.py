from collections.abc import Iterable
from decimal import Decimal

from characters.gear.rules import house as settings
from characters.gear.rules import ordnance
from characters.gear.rules.book import ITEMS, Item, RangeBasis, Weapon
from characters.gear.rules.built_in import BUILT_IN_WEAPONS
from characters.gear.rules.handling import OPERATED_WITH
from characters.gear.rules.kit import LOAD_COLUMNS, LOADS_BEYOND, Burden
from characters.gear.rules.munitions import AMMO
from characters.gear.rules.ordnance import ORDNANCE_AP, ORDNANCE_BD, ORDNANCE_PRICES
from characters.gear.rules.power import BOOK_PACKS
from core.rulebook.columns import (
    amount,
    plus,
    text,
    times,
    words,
)
from core.rulebook.house import HouseRules
from core.rulebook.shown import Cell, Rows, Tables, Topic, entry_name, ruled, ruled_rows
from core.spelling import listing, money, number, signed

TABLES = Tables(Topic.GEAR, __file__)

WEAPON_HEADINGS = ("Weapon", "Damage", "Range, m", "Shots", "Skill")
GOODS_HEADINGS = ("C-bills", "kg", "Rating", "Notes")
PREMIUM = (times("price"), plus("tech"), plus("availability"), plus("legality"))


def _figures(values: Iterable[int | Decimal]) -> str:
    return "/".join(map(number, values))


def _weapon(item: Item, weapon: Weapon) -> tuple[Cell | str, ...]:
    reach = _figures(weapon.ranges)
    thrown = weapon.range_basis in (RangeBasis.STRENGTH, RangeBasis.STRENGTH_AND_DEXTERITY)
    return (
        entry_name(item),
        str(weapon.damage),
        f"{weapon.range_basis} × {reach}" if thrown else reach,
        str(weapon.shots or ""),
        weapon.skill.base_name,
    )


def _notes(item: Item) -> str:
    return "; ".join((*item.particulars, *item.tags, *item.effects))


def _goods(item: Item) -> tuple[str, ...]:
    return money(item.cost), number(item.mass), str(item.rating or ""), _notes(item)


@TABLES.built("weapons", "Weapons", *WEAPON_HEADINGS, *GOODS_HEADINGS, files=["weapons"])
def _weapons(house: HouseRules) -> Rows:
    return [(*_weapon(item, item.weapon), *_goods(item)) for item in house.catalogue(ITEMS) if item.weapon]


@TABLES.built("armor", "Armor and clothing", "Armor", "BAR, M/B/E/X", "Covers", *GOODS_HEADINGS, files=["armor"])
def _armor(house: HouseRules) -> Rows:
    for item in house.catalogue(ITEMS):
        if item.armor:
            yield entry_name(item), _figures(item.armor.bar), ", ".join(item.armor.coverage), *_goods(item)


@TABLES.built("equipment", "Equipment", "Item", "Category", *GOODS_HEADINGS, files=["equipment"])
def _equipment(house: HouseRules) -> Rows:
    others = (item for item in house.catalogue(ITEMS) if not (item.weapon or item.armor or item.vehicle))
    return [(entry_name(item), item.category, *_goods(item)) for item in others]


@TABLES.built(
    "vehicles",
    "Personal vehicles",
    "Vehicle",
    "km/h",
    "Armor",
    "BAR",
    "Crew",
    "Passengers",
    "Cargo, kg",
    "C-bills",
    "Rating",
    files=["vehicles"],
    topic=Topic.MACHINES,
)
def _vehicles(house: HouseRules) -> Rows:
    for item in house.catalogue(ITEMS):
        if it := item.vehicle:
            yield (
                entry_name(item),
                _figures((it.cruise_kph, it.flank_kph)),
                _figures(it.armor),
                it.bar,
                it.crew,
                it.passengers,
                it.cargo_kg,
                money(item.cost),
                str(item.rating or ""),
            )


@TABLES.built("built-in-weapons", "Prosthetic weapons", *WEAPON_HEADINGS, "Notes", files=["built_in_weapons"])
def _built_in(house: HouseRules) -> Rows:
    return [(*_weapon(item, item.weapon), _notes(item)) for item in BUILT_IN_WEAPONS if item.weapon]


@TABLES.built("ordnance", "Ordnance", "Round", "AP", "BD", "Flags", "C-bills", "kg", files=["ordnance"])
def _ordnance(house: HouseRules) -> Rows:
    for listed in ordnance.ORDNANCE:
        own = ordnance.corrected(listed, house)
        figures = {
            ORDNANCE_AP.key: f"{own.damage.ap}{own.damage.type}",
            ORDNANCE_BD.key: str(own.damage.bd),
            ORDNANCE_PRICES.key: money(own.cost),
        }
        ap, bd, price = (
            Cell(figures[rule.key], rule if listed.name in house[rule] or not listed.confirmed else None)
            for rule in (ORDNANCE_AP, ORDNANCE_BD, ORDNANCE_PRICES)
        )
        yield own.name, ap, bd, own.damage.flags, price, own.mass


@TABLES.built(
    "ammunition",
    "Special ammunition",
    "Ammunition",
    "Fits",
    "AP",
    "BD",
    "Attack",
    "Range",
    "Price",
    "Notes",
    files=["ammunition"],
    note="A figure with a sign changes the weapon's own, and one without replaces it.",
)
def _ammunition(house: HouseRules) -> Rows:
    for each in AMMO:
        ap, bd = (figure.replace("-", "−") for figure in (each.ap, each.bd))
        yield (
            each.name,
            ", ".join(each.fits),
            f"{ap}{each.type or ''}",
            f"{bd}{each.flags}",
            signed(each.attack_modifier),
            f"×{each.range_share}",
            f"×{each.price_share}",
            "; ".join(each.tags),
        )


@TABLES.built("power-packs", "Power packs", "Pack", "Points")
def _packs(house: HouseRules) -> Rows:
    yield from ((ITEMS[key].name, ruled(house, rule)) for key, rule in BOOK_PACKS.items())
    yield from ruled_rows(house, settings.SATCHEL_POINTS, settings.LIMB_POWER_POINTS, settings.RECHARGE_RATE)


TABLES.filed(
    "loads",
    "Encumbrance, in kg",
    "loads",
    text("strength", "STR"),
    *map(amount, LOAD_COLUMNS),
    note=f"A higher STR is multiplied by {listing([str(each) for each in LOADS_BEYOND])}. "
    f"Attacks take {listing([signed(-each) for each in Burden if each])}. Speed is a half, a third, and 1 m.",
)
TABLES.filed("quality", "Quality of gear", "qualities", text("name", "Quality"), *PREMIUM, plus("skill"))
TABLES.filed(
    "modifications",
    "Modifying gear",
    "modification_levels",
    words("kind", "Item"),
    text("count", "Modification"),
    plus("difficulty"),
    *PREMIUM,
    amount("hours"),
    text("skill"),
)
TABLES.filed(
    "armor-specializations", "Specialized armor", "specializations", words("against"), plus("bar", "BAR, M/B/E/X")
)
TABLES.filed(
    "dress",
    "Dress by social class",
    "social_classes",
    text("name", "Class"),
    text("level"),
    times("price_times", "Price"),
    plus("check_modifier", "Check"),
    text("skill"),
)
TABLES.filed("gear-realms", "Realms in gear ratings", "realms", text("key", "Code"), text("name", "Realm"))


@TABLES.built("operating-skills", "Skills that use equipment", "Equipment", "Skills", files=["operating_skills"])
def _operating(house: HouseRules) -> Rows:
    return [
        (ITEMS[key].name if ITEMS.holds(key) else key, ", ".join(skill.name for skill in skills))
        for key, skills in OPERATED_WITH.items()
    ]
