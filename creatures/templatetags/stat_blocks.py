from django import template

from creatures.blocks.rules.block import Block
from creatures.blocks.rules.words import Wording

register = template.Library()


@register.filter
def in_words(block: Block) -> Wording:
    return Wording(block)
