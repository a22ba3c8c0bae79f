"""A stock item as its maker and its technicians left it."""

from collections.abc import Sequence
from dataclasses import replace

from characters.gear.rules import armor_work, weapon_work
from characters.gear.rules.book import Item
from characters.gear.rules.failures import tagged
from characters.gear.rules.modifications import LEVELS, Modification, most
from characters.gear.rules.quality import Quality, graded
from core.rounding import nearest
from core.spelling import listing

MODIFIED = "modified for"  # begins a tag


def crafted(stock: Item, quality: Quality, modifications: Sequence[Modification] = ()) -> Item:
    """Modifications that the item has no room for, since homebrew made it something else, do nothing."""
    done = modifications[: most(stock.kind)]
    if not done:
        return graded(stock, quality)
    premium = LEVELS[stock.kind, len(done)].premium
    works = listing(list(dict.fromkeys(each.work.label.lower() for each in done)))
    item = tagged(graded(stock, quality, premium), f"{MODIFIED} {works}")
    if item.weapon:
        return weapon_work.modified(item, item.weapon, done)
    if item.armor:
        armor = replace(item.armor, patch_cost=nearest(item.armor.patch_cost * premium.price))
        return armor_work.modified(item, armor, done)
    return item
