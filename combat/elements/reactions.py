"""The reminder, as each turn closes, of who is breathing deadly air."""

from combat.elements.rules import roll_call
from combat.elements.selectors import unprotected
from combat.encounters.reactions import Moment, Reactions


def _end_phase(moment: Moment) -> None:
    world = moment.scene.encounter.conditions
    if world and world.is_deadly and (exposed := unprotected(moment.scene.seats, world)):
        moment.sequel.lines.append(f"Unprotected in {world.air}: {roll_call(exposed)}. The harm is the GM's to deal.")


ELEMENTS = Reactions(end_phase=_end_phase)
