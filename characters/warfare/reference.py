from characters.gear.rules.book import ITEMS
from characters.warfare.rules.conversions import can_convert, convert
from core.rulebook.columns import (
    prose,
    text,
)
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, entry_name

TABLES = Tables(Topic.GEAR, __file__)


@TABLES.built("infantry-conversions", "Weapons in Total Warfare", "Weapon", "As an infantry weapon")
def _conversions(house: HouseRules) -> Rows:
    return [
        (entry_name(item), convert(item, house).summary)
        for item in house.catalogue(ITEMS)
        if item.weapon and can_convert(item)
    ]


TABLES.filed(
    "printed-infantry-damage",
    "Infantry damage as printed",
    "printed",
    text("name", "Weapon"),
    text("damage"),
    prose("effect"),
)
