from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.utils import timezone

from characters.experience.models import XpAward
from characters.identity.models import Character
from characters.identity.services import editing_character, tell
from core.access.claims import Right
from core.dice.modifiers import Modifier
from core.errors import Invalid
from core.journal.change import Change
from core.ledger import services as ledger
from core.ledger.models import Category
from core.outcome import Done
from core.spelling import listing, money, signed
from core.users.models import User

AWARD_TOPIC = "award"


@dataclass(frozen=True, slots=True)
class Share:
    character: Character
    xp: int
    cbills: int

    @property
    def amounts(self) -> str:
        texts = ((self.xp, f"{signed(self.xp)} XP"), (self.cbills, f"{money(self.cbills)} C-bills"))
        return listing([text for amount, text in texts if amount])

    def __str__(self) -> str:
        return f"{self.amounts} for {self.character}"


def earned_at(character: Character, now: datetime) -> datetime:
    """XP given before play counts from the character's first moment, so that their log never opens in debt."""
    return now if character.in_play else character.created_at


def add_xp(change: Change, character: Character, amounts: Iterable[Modifier]) -> None:
    at = earned_at(character, timezone.now())
    change.create_all(
        [XpAward(character=character, xp=a.value, reason=a.label, date=change.date, at=at) for a in amounts if a.value]
    )


def pay(change: Change, shares: Sequence[Share], reason: str) -> None:
    if not any(share.amounts for share in shares):
        raise Invalid("Give some XP or some C-bills.", field="xp")
    for share in shares:
        if share.xp and share.character.is_npc:
            raise Invalid("An NPC has no XP budget: raise its skills directly.", field="xp")
        add_xp(change, share.character, [Modifier(reason, share.xp)])
        ledger.post(change, share.character.purse_id, share.cbills, reason, Category.INCOME)


def award(*, actor: User, character_id: UUID, xp: int = 0, cbills: int = 0, reason: str = "Award") -> Done[Character]:
    """As GM, give XP or C-bills. A negative amount takes them away."""
    with editing_character(actor, character_id, Right.RUN) as (change, character):
        share = Share(character, xp, cbills)
        pay(change, [share], reason)
        tell(change, character, f"{share}: {reason}", AWARD_TOPIC)
    return change.done(character)
