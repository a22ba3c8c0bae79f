from django import template

from creatures.blocks.rules.block import Block
from creatures.mounts.rules.eligibility import Duty, Eligibility, eligibility

register = template.Library()


@register.filter
def eligibilities(block: Block) -> list[Eligibility]:
    return [eligibility(block, duty) for duty in Duty]
