from django import template

from characters.gear.rules.book import Item
from characters.gear.selectors import market_of
from characters.identity.models import Character
from core.dice.modifiers import Explained

register = template.Library()


@register.simple_tag
def local_price(character: Character, item: Item, listed: int | None = None) -> Explained:
    return market_of(character).price_of(item, listed)
