from collections.abc import Iterable
from uuid import UUID

from characters.experience.models import XpAward
from characters.identity.models import Character
from characters.identity.services import editing_character, tell
from core.access.claims import Right
from core.dice.modifiers import Modifier
from core.errors import Invalid
from core.journal.change import Change
from core.ledger import services as ledger
from core.outcome import Done
from core.spelling import listing, money, signed
from core.users.models import User


def add_xp(change: Change, character: Character, amounts: Iterable[Modifier]) -> None:
    change.create_all(
        [XpAward(character=character, xp=a.value, reason=a.label, date=change.date) for a in amounts if a.value]
    )


def award(*, actor: User, character_id: UUID, xp: int = 0, cbills: int = 0, reason: str = "Award") -> Done[Character]:
    """As GM, give XP or C-bills. A negative amount takes them away."""
    with editing_character(actor, character_id, Right.RUN) as (change, character):
        if not (xp or cbills):
            raise Invalid("Give some XP or some C-bills.", field="xp")
        if xp and character.is_npc:
            raise Invalid("An NPC has no XP budget: raise its skills directly.", field="xp")
        add_xp(change, character, [Modifier(reason, xp)])
        ledger.post(change, character.purse_id, cbills, reason)
        amounts = [text for amount, text in ((xp, f"{signed(xp)} XP"), (cbills, f"{money(cbills)} C-bills")) if amount]
        tell(change, character, f"{listing(amounts)} for {character}: {reason}")
    return change.done(character)
