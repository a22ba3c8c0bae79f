from typing import Any
from uuid import UUID

from combat.battlelords.basics.guard import editing_in_game
from combat.battlelords.fighters.models import BattlelordCritical
from combat.battlelords.fighters.services.steps import editing_fighter, tell
from combat.battlelords.wounds.selectors import CRITICALS
from core.access.claims import Right
from core.outcome import Done
from core.users.models import User


def add(*, actor: User, fighter_id: UUID, **values: Any) -> Done[BattlelordCritical]:
    """As GM, give a fighter a critical wound without a hit."""
    with editing_fighter(actor, fighter_id, Right.RUN) as (change, fighter):
        critical = change.create(BattlelordCritical(fighter=fighter, **values))
        tell(change, fighter, f"{fighter} has a critical wound: {critical}")
    return change.done(critical)


def edit(*, actor: User, battlelord_critical_id: UUID, **values: Any) -> Done[BattlelordCritical]:
    """Mark a critical wound as treated, which lifts its penalty. A GM can also reword it or change the penalty."""
    need = Right.PLAY if values.keys() <= {"treated"} else Right.RUN
    with editing_in_game(actor, CRITICALS, battlelord_critical_id, need) as (change, critical):
        change.update(critical, **values)
        if change.wrote:
            state = "is treated" if critical.treated else f"is untreated, at {critical.penalty}"
            tell(change, critical.fighter, f"{critical.fighter}: {critical} {state}")
    return change.done(critical)


def remove(*, actor: User, battlelord_critical_id: UUID) -> Done[BattlelordCritical]:
    """Take away a critical wound that has healed."""
    with editing_in_game(actor, CRITICALS, battlelord_critical_id, Right.PLAY) as (change, critical):
        change.delete_all([critical])
        tell(change, critical.fighter, f"{critical.fighter}: {critical} has healed")
    return change.done(critical)
