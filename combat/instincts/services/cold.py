"""How cold it is for the Cold-Blooded."""

from collections.abc import Sequence
from uuid import UUID

from combat.encounters.selectors import Seat, everyone_in
from combat.encounters.services import marks
from combat.encounters.services.log import log
from combat.instincts import selectors
from combat.instincts.rules import cold
from combat.personal.services.acting import Acted, fighting
from core.access.claims import Right
from core.errors import Invalid
from core.journal.change import Change
from core.journal.reports import Report
from core.outcome import Done
from core.users.models import User


def set_cold(*, actor: User, encounter_id: UUID, degrees: int, combatant_id: UUID | None = None) -> Done[Acted]:
    """As GM, say how many °C below their habitat it is: for the kind of `actor`, or for all the Cold-Blooded."""
    with fighting(actor, encounter_id, Right.RUN) as (change, scene):
        seats = [each for each in everyone_in(scene) if cold.feels_cold(each.fighter.nature)]
        if combatant_id:
            kind = selectors.species_of(scene.seat(combatant_id, "actor"))
            seats = [each for each in seats if selectors.species_of(each) == kind]
        if not seats:
            who = "That is no" if combatant_id else "This fight has no"
            raise Invalid(f"{who} Cold-Blooded creature.", field="actor" if combatant_id else "degrees")
        chill(change, [(each, degrees) for each in seats])
        kinds = {selectors.nature_of(each).name: each.fighter.reflexes for each in seats}
        text = f"It is {degrees} °C too cold" if degrees else "It is warm enough"
        report = Report(text, lines=tuple(f"{name}: RFL {reflexes}." for name, reflexes in kinds.items()))
        log(change, scene.encounter, report)
    return change.done(Acted(report))


def chill(change: Change, degrees: Sequence[tuple[Seat, int]]) -> None:
    placed = [(seat, cold.status(below, secret=selectors.is_wild(seat))) for seat, below in degrees]
    marks.put_all(change, placed, cold.COLD)


def spread(change: Change, seats: Sequence[Seat]) -> None:
    """Newcomers are as cold as the others of their kind."""
    feeling = [(each, each.fighter.stance.status(cold.COLD)) for each in seats if cold.feels_cold(each.fighter.nature)]
    known = {selectors.species_of(seat): status.value for seat, status in feeling if status}
    warm = ((seat, selectors.species_of(seat)) for seat, status in feeling if not status)
    chill(change, [(seat, known[kind]) for seat, kind in warm if kind in known])
