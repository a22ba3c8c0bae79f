from uuid import UUID

from characters.health import services as vitals
from characters.sheet.rules import Gait
from combat.movement import rules
from combat.personal.services.acting import Acted, acting, heed, tell_table
from core.errors import Invalid
from core.outcome import Done
from core.spelling import listing
from core.users.models import User


def move(
    *,
    actor: User,
    encounter_id: UUID,
    combatant_id: UUID,
    gait: Gait | None = None,
    metres: int | None = None,
    prone: bool = False,
) -> Done[Acted]:
    """Move, by default as far as the gait allows. It bears on attacks by and at the mover for this turn."""
    with acting(actor, encounter_id, combatant_id, rules.cost_of(gait)) as (change, scene, seat):
        combatant, fighter = seat.combatant, seat.fighter
        prone = prone or gait is Gait.CRAWL
        if not gait and (metres or prone == combatant.prone):
            raise Invalid("Choose how to move.", field="gait")
        deeds = ["stands"] if combatant.prone and not prone else []
        if gait:
            metres = fighter.movement[gait] if metres is None else metres
            heed(change, rules.overreach(fighter, gait, metres))
            change.update(combatant, gait=gait, moved_m=metres)
            deeds.append(f"{gait}s {metres} m")
        if prone and not combatant.prone and gait is not Gait.CRAWL:
            deeds.append("drops prone")
        if gait is Gait.SPRINT:
            winded = rules.sprint(fighter, combatant.sprints).after
            vitals.store(change, combatant.character, winded)
            change.update(combatant, sprints=combatant.sprints + 1)
            deeds += [f"is {state}" for state in fighter.new_states(winded)]
        change.update(combatant, prone=prone)
        report = tell_table(change, scene, [seat], f"{seat.name} {listing(deeds)}")
    return change.done(Acted(report))
