from django import template

from combat.machines.rules.condition import Condition
from combat.machines.rules.readout import Readout

register = template.Library()


@register.filter
def readout(condition: Condition) -> Readout:
    return Readout(condition)
