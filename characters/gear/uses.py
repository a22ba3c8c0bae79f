"""Takes off the uses that rolls have spent, as the last writes of their change."""

from collections import Counter
from uuid import UUID

from characters.gear.selectors import GEAR
from core.journal.change import Change


def spend_uses(change: Change, spent: Counter[UUID]) -> None:
    for gear in GEAR.filter(pk__in=spent):
        change.update(gear, **gear.uses_values(max(0, (gear.uses_left or 0) - spent[gear.pk])))
