"""A suit in words, wherever a page shows one."""

from django import template

from characters.suits.rules import handling, words
from characters.suits.rules.suit import Battlesuit
from characters.suits.selectors import suits_of

register = template.Library()

for _words in (words.sort_of, words.movement_of, words.figures_of, words.die_of, words.duration):
    register.filter(_words)
register.filter(suits_of)


@register.filter
def troubles(suit: Battlesuit) -> list[str]:
    return list(handling.troubles(suit))
