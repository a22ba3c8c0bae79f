"""What every change to a fighter shares."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from typing import Any
from uuid import UUID

from combat.battlelords.basics.guard import editing_in_game
from combat.battlelords.fighters.models import Battlelord
from combat.battlelords.fighters.rules import power
from combat.battlelords.fighters.selectors import FIGHTERS
from core.access.claims import Right
from core.journal.change import Change
from core.journal.reports import Report
from core.spelling import state_phrase
from core.users.models import User


def editing_fighter(
    actor: User, fighter_id: UUID, need: Right = Right.PLAY, *, archived: bool = False
) -> AbstractContextManager[tuple[Change, Battlelord]]:
    """Gives a row of `FIGHTERS`."""
    return editing_in_game(actor, FIGHTERS, fighter_id, need, archived=archived)


def tell(
    change: Change, fighter: Battlelord, report: Report | str, *, public: Report | str = "", topic: str = ""
) -> None:
    """In full for the GMs and its player. The others hear `public`, unless it is hidden."""
    change.describe(report, public="" if fighter.hidden else public, reader_id=fighter.owner_id, topic=topic)


def spend_power(change: Change, fighter: Battlelord, points: int) -> None:
    """They are dated, so that a new day restores them."""
    spent = power.still_spent(fighter.power_points_spent, fighter.power_spent_on, change.today)
    change.update(fighter, power_points_spent=spent + points, power_spent_on=change.today)


def phrases(changed: Mapping[str, Any]) -> list[str]:
    """New figures, for the journal."""
    return [
        "new notes"
        if name == "notes"
        else state_phrase(name.replace("iq_", "IQ_"), "none" if value in (None, "") else value)
        for name, value in changed.items()
    ]
