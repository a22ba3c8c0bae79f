"""Steps that make NPCs in bulk, inside another service's change."""

from collections.abc import Sequence
from typing import Any

from characters.assets.models import Loan, Purchase, Repayment
from characters.building.rules.templates import Template
from characters.building.services.characters import create_character
from characters.gear import services as gear
from characters.health.models import Vitals
from characters.identity import bundles
from characters.identity.models import Breach, Character
from characters.npcs.rules import StockNpc
from core.advice import note
from core.files.models import Image
from core.journal.change import Change
from core.ledger.models import Line
from core.records import named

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
    """Unhurt copies of an NPC, with its gear, but with no money and no debts."""
    change.rely_on(original)
    pattern = bundles.bundle_of(original).without(Image, Line, Vitals, Breach, Loan, Repayment, Purchase)
    pattern = pattern.adding(Vitals(character=original))
    extra = {"owner": None, "portrait": None, "extra": True, "revealed": False, "concept": concept}
    twins = [pattern.copy(**extra, **named(name)) for name in names]
    bundles.save(change, twins)
    return [twin.character for twin in twins]
