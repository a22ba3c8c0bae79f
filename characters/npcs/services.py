"""Steps that make NPCs in bulk, inside another service's change."""

import uuid
from collections.abc import Sequence
from typing import Any, TypeVar

from characters.building.rules.templates import Template
from characters.building.services.characters import create_character
from characters.gear import services as gear
from characters.health.models import Vitals
from characters.identity.models import Character
from characters.npcs.rules import StockNpc
from characters.stats.models import Stat
from core.advice import note
from core.journal.change import Change
from core.ledger.models import Account
from core.records import Record, named

R = TypeVar("R", bound=Record)

SPARE_RELOADS = 2


def recruit(change: Change, pattern: StockNpc | Template, names: Sequence[str], concept: str) -> list[Character]:
    """Real characters, one for each name, alike but independent."""
    stock = pattern if isinstance(pattern, StockNpc) else None
    build: dict[str, Any] = {"attributes": stock.attributes, "skills": stock.skills} if stock else {"template": pattern}
    first = create_character(
        actor=change.actor, name=names[0], campaign_id=change.campaign_id, kind=Character.Kind.NPC, **build
    ).value
    change.update(first, extra=True, concept=concept)
    if not stock:
        change.warn(note("Gear", f"The {pattern.name} template comes unarmed: buy it gear from its sheet."))
    for item in stock.gear if stock else ():
        gear.add(change, first, item, equipped=True, reloads=SPARE_RELOADS)
    return [first, *duplicate(change, first, names[1:], concept)]


def duplicate(change: Change, original: Character, names: Sequence[str], concept: str) -> list[Character]:
    """Unhurt copies of an NPC, with its gear and with empty purses."""
    change.rely_on(original)
    purses = [Account() for _ in names]
    twins = [
        _copy(
            original, purse=purse, owner=None, portrait=None, extra=True, revealed=False, concept=concept, **named(name)
        )
        for name, purse in zip(names, purses, strict=True)
    ]
    originals = list(original.stats.all())
    stats: dict[tuple[uuid.UUID, uuid.UUID | None], Stat] = {
        (twin.pk, stat.pk): _copy(stat, character=twin) for twin in twins for stat in originals
    }
    lines, owned = list(original.xp_lines.exclude(stat=None)), list(original.gear.filter(archived=False))
    change.create_all(purses)
    change.create_all(twins)
    change.create_all([Vitals(character=twin) for twin in twins])
    change.create_all(list(stats.values()))
    change.create_all([_copy(line, character=t, stat=stats[t.pk, line.stat_id]) for t in twins for line in lines])
    change.create_all([_copy(item, character=twin) for twin in twins for item in owned])
    return twins


def _copy(record: R, **changes: Any) -> R:
    values = {field.attname: getattr(record, field.attname) for field in record._meta.concrete_fields}
    twin = type(record)(**values | {"id": uuid.uuid4()})
    for name, value in changes.items():
        setattr(twin, name, value)
    return twin
