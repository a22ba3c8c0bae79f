from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from characters.arrivals.services import admit
from characters.conversion.rules.results import Conversion
from characters.conversion.selectors import conversion_of
from characters.identity.models import Character
from characters.identity.services import advise
from core.access.claims import Right
from core.errors import Invalid
from core.journal.change import adding_to
from core.outcome import Done
from core.users.models import User


@dataclass(frozen=True, slots=True)
class Converted:
    character: Character
    conversion: Conversion


def convert_character(
    *, actor: User, campaign_id: UUID | None = None, kind: str = Character.Kind.PC, **sheet: Any
) -> Done[Converted]:
    """Make a character from a MechWarrior 1, 2 or 3 sheet. Its notes keep the old sheet and the reasons."""
    with adding_to(actor, campaign_id, Right.VIEW) as change:
        conversion = conversion_of(change.campaign, **sheet)
        conversion.require_fitting_answers()
        if not conversion.newcomer.name:
            raise Invalid("Give the character a name.", field="name")
        newcomer = replace(conversion.newcomer, notes=conversion.record(sheet.get("text", "")))
        reason = f"Converted from {conversion.edition.name}"
        (character,) = admit(change, [newcomer], method=Character.Method.CONVERTED, reason=reason, kind=kind)
        advise(change, character, *conversion.advice)
        told = f"Converted {character} from {conversion.edition.name}"
        change.describe(told, public="" if character.is_npc else told, reader_id=character.owner_id)
    return change.done(Converted(character, conversion))
