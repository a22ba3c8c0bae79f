from django import template

from characters.gear.rules.book import Item
from characters.gear.selectors import market_of
from characters.identity.models import Character
from characters.implants.rules import prices
from characters.stats.rules.implant_book import ImplantType
from core.dice.modifiers import Explained

register = template.Library()


@register.simple_tag
def local_price(character: Character, item: Item, listed: int | None = None) -> Explained:
    return market_of(character).price_of(item, listed)


@register.simple_tag
def add_on_price(character: Character, feature: ImplantType) -> Explained:
    return prices.add_on_price(feature, market_of(character))
