from uuid import UUID

from characters.suits.selectors import worn_by
from characters.suits.services import state
from combat.battle_armor.services.upkeep import settle_air
from combat.encounters.reactions import Moment
from combat.personal.rules.budget import Cost
from combat.personal.services.acting import Acted, acting, heed, tell_table
from core.advice import breach
from core.errors import Conflict
from core.outcome import Done
from core.users.models import User


def leave_suit(*, actor: User, encounter_id: UUID, combatant_id: UUID) -> Done[Acted]:
    """A Complex action: climb out of battle armor, even if it has no power."""
    with acting(actor, encounter_id, combatant_id, Cost.COMPLEX) as (change, scene, seat):
        if (row := worn_by(seat.combatant.character)) is None:
            raise Conflict(f"{seat.name} is not in battle armor.")
        if seat.fighter.is_aloft:
            heed(change, [breach("Battle armor", f"{seat.name} is in the air, and should land first.")])
        state.take_off(change, row)
        seat.refresh()
        moment = Moment(change, scene, change.roller(None))
        settle_air(moment, seat)
        lines = tuple(moment.sequel.public_lines)
        report = tell_table(change, scene, [seat], f"{seat.name} climbs out of the suit", lines=lines)
    return change.done(Acted(report))
