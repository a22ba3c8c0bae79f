from typing import Any
from uuid import UUID

from combat.battlelords.basics.rules.kinds import Location
from combat.battlelords.charts.selectors import charts_of
from combat.battlelords.fighters.services.steps import editing_fighter, tell
from combat.battlelords.wounds.landing import Landed, land_hit
from combat.battlelords.wounds.rules.hits import Blow
from core.dice.roller import TypedDice
from core.journal.reports import Report
from core.outcome import Done
from core.users.models import User


def hit(*, actor: User, fighter_id: UUID, again: bool = False, dice: TypedDice = None, **blow: Any) -> Done[Landed]:
    """Land a hit on a fighter: Threshold, then Absorption, then Body Points, with any critical and its System Shock."""
    with editing_fighter(actor, fighter_id) as (change, fighter):
        struck = tuple(Location) if again else ()
        landed = land_hit(change, fighter, Blow(**blow), charts_of(fighter.campaign), change.roller(dice), struck)
        tell(change, fighter, Report(landed.public, lines=landed.lines), public=landed.public)
    return change.done(landed)
