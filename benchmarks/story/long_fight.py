"""`python -m benchmarks.story.long_fight ENCOUNTER ENTRIES` repeats a fight's last turn until its log is that long."""

import sys
from itertools import cycle, islice
from typing import Any
from uuid import UUID, uuid4

import django
from django.db import transaction
from django.utils import timezone


def drag_on(encounter_id: UUID, length: int) -> None:
    """The turn must have left everyone as it found them, since only its records are copied."""
    from benchmarks.story.copying import insert
    from combat.personal.models import Action
    from core.journal.models import Entry, Mention

    log = list(Entry.objects.filter(mentions__subject_id=encounter_id).order_by("number").prefetch_related("mentions"))
    actions = {each.entry_id: each for each in Action.objects.filter(encounter=encounter_id)}
    first_shot = next(at for at, each in enumerate(log) if each.id in actions and actions[each.id].combatant_id)
    originals = islice(cycle(log[first_shot:]), length - len(log))
    pairs = [(each, _twin(each, number=None, id=uuid4(), at=timezone.now())) for each in originals]
    with transaction.atomic():
        insert(twin for _, twin in pairs)
        insert(Mention(entry=twin, subject_id=one.subject_id) for each, twin in pairs for one in each.mentions.all())
        acted = ((actions[each.id], twin) for each, twin in pairs if each.id in actions)
        insert(_twin(action, id=uuid4(), entry_id=twin.id, at=twin.at) for action, twin in acted)


def _twin(row: Any, **changes: Any) -> Any:
    return type(row)(**{field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields} | changes)


if __name__ == "__main__":
    django.setup()
    drag_on(UUID(sys.argv[1]), int(sys.argv[2]))
