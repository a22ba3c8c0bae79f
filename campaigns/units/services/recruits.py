"""New rows for a roster, however they arrive."""

from typing import Any
from uuid import UUID

from campaigns.units.models import Personnel, Unit
from campaigns.units.rules.pay import Role, Status
from campaigns.units.rules.roles import suited_role
from characters.identity import selectors as characters
from characters.identity.models import Character
from characters.stats.selectors import profile_of
from core.errors import Invalid
from core.journal.change import Change
from core.records import named


def find_character(change: Change, character_id: UUID, field: str) -> Character:
    in_sight = characters.visible(change.viewer).filter(campaign=change.campaign)
    character = characters.chosen(in_sight, character_id, field)
    change.rely_on(character)
    return character


def recruit(
    unit: Unit, *, role: Role | None = None, name: str = "", character: Character | None = None, **details: Any
) -> Personnel:
    """An unsaved row. A character who is given no role gets the one that their skills suit."""
    if character:
        role = role or suited_role({skill.name: skill.level or 0 for skill in profile_of(character).skills})
        if character.vitals.dead:
            details["status"] = Status.DEAD
    if role is None:
        raise Invalid("Choose a role.", field="role")
    check_count(character, details.get("count", 1))
    own_name = "" if character else name
    return Personnel(unit=unit, character=character, role=role.key, **named(own_name or role.name), **details)


def check_count(character: Character | None, count: int) -> None:
    if character and count != 1:
        raise Invalid("A character is one person. Add the others as a group.", field="count")
