"""Takes off the uses that rolls have spent, as the last writes of their change."""

from collections import Counter
from uuid import UUID

from characters.gear.selectors import GEAR
from core.journal.change import Change


def spend_uses(change: Change, spent: Counter[UUID]) -> None:
    for gear in GEAR.filter(pk__in=spent):
        if (left := gear.uses_left) is not None:
            change.update(gear, **gear.uses_values(max(0, left - spent[gear.pk])))
        if (pack := gear.power_in(gear.item)) and pack.per_use:
            change.update(gear, **gear.power_values(pack.left - pack.drain(uses=spent[gear.pk])))
