"""Who serves in a unit."""

from typing import Any
from uuid import UUID

from campaigns.units.models import Personnel
from campaigns.units.rules.pay import Role
from campaigns.units.services.units import editing_unit, tell
from characters.identity import selectors as characters
from core.errors import Invalid
from core.outcome import Done
from core.records import named
from core.users.models import User


def enlist(
    *, actor: User, unit_id: UUID, role: Role, name: str = "", character_id: UUID | None = None, **details: Any
) -> Done[Personnel]:
    """Put a character, a named person or a counted group on the roster."""
    with editing_unit(actor, unit_id) as (change, unit):
        known = characters.visible(change.viewer).filter(campaign=unit.campaign_id)
        character = known.filter(pk=character_id).first() if character_id else None
        if character_id and not character:
            raise Invalid("There is no such character in this campaign.", field="character")
        name = character.name if character else name or role.name
        row = change.create(Personnel(unit=unit, character=character, role=role.key, **named(name), **details))
        tell(change, unit, f"{row} joins {unit}")
    return change.done(row)
