from uuid import UUID

from characters.building.services.characters import edit_character
from characters.stats.selectors import profile_of
from characters.suits.rules.book import GUNNERY, PILOTING
from characters.suits.rules.patterns import Pattern
from characters.suits.services import owning
from combat.encounters.models import Combatant
from combat.encounters.selectors import COMBATANTS, Seat
from combat.encounters.services.log import log
from core.access.claims import Right
from core.errors import Conflict, Invalid
from core.journal.change import editing
from core.outcome import Done
from core.users.models import User


def issue_suit(*, actor: User, combatant_id: UUID, pattern: Pattern, training: int | None = None) -> Done[Combatant]:
    """As GM, put someone in a new, ready-made suit of battle armor."""
    with editing(actor, COMBATANTS, combatant_id, Right.RUN) as (change, combatant):
        character = combatant.character
        if character.is_creature:
            raise Invalid("A creature cannot wear battle armor.")
        if Seat(combatant, controlled=True).fighter.piloted:
            raise Conflict(f"{combatant} must first get out of the ProtoMech.")
        if training is not None:
            if not character.is_npc:
                raise Invalid("A player's character learns skills with XP.", field="training")
            profile = profile_of(character)
            lacking = (skill.name for skill in (PILOTING, GUNNERY) if profile.skill(skill).level is None)
            edit_character(actor=actor, character_id=character.pk, skills=dict.fromkeys(lacking, training))
        owning.add(actor=actor, character_id=character.pk, pattern=pattern, worn=True)
        seen = "" if combatant.hidden else f"{combatant} is in battle armor"
        log(change, combatant.encounter, f"{combatant} is in battle armor: {pattern.name}", seen)
    return change.done(combatant)
