"""Making machines, within the change of whichever service needs them."""

from collections.abc import Iterator
from itertools import count as counting
from itertools import islice
from typing import Any

from combat.designs.models import Design
from combat.machines.models import Machine
from core import limits
from core.journal.change import Change
from core.records import named

MOST_AT_ONCE = 36


def commission(change: Change, design: Design, count: int = 1, name: str = "", **columns: Any) -> list[Machine]:
    """Make machines of a design, with any other `columns`. Several, or a second of the design's name, are numbered."""
    names = (
        [name] if name and count == 1 else islice(free_names(taken_names(change), name or design.name, count), count)
    )
    machines = [Machine(campaign_id=design.campaign_id, design=design, **named(each), **columns) for each in names]
    change.rely_on(design)
    change.create_all(machines)
    return machines


def taken_names(change: Change) -> set[str]:
    return set(Machine.objects.filter(campaign=change.campaign, archived=False).values_list("name", flat=True))


def free_names(taken: set[str], stem: str, count: int) -> Iterator[str]:
    if count == 1 and stem not in taken:
        yield stem
    for number in counting(2 if stem in taken else 1):
        suffix = f" #{number}"
        if (name := stem[: limits.NAME_LENGTH - len(suffix)] + suffix) not in taken:
            yield name
