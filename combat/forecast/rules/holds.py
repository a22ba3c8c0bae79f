"""A creature's coils, trap or sucker, from the hit that fastens it until either of the two is out."""

from characters.health.rules.blows import Impact
from combat.beasts.rules.holds import ends_of, hold_from
from combat.fighters.rules.stance import HELD, HOLDING, Status
from combat.forecast.rules.arena import Arena
from combat.forecast.rules.figures import Figure


def fasten(arena: Arena, holder: Figure, victim: Figure, impact: Impact) -> None:
    if (hold := hold_from(impact)) and not (
        holder.state.out or victim.state.out or holder.state.fighter.stance.status(HOLDING)
    ):
        own, theirs = ends_of(hold, holder.state.fighter, victim.state.fighter, impact)
        for figure, tie in ((holder, own), (victim, theirs)):
            arena.become(figure, figure.state.changed(statuses=(*figure.state.statuses, tie)))
        arena.say(f"{victim.name} is {theirs.name.lower()}.")


def prey_of(arena: Arena, holder: Figure) -> Figure | None:
    return next((arena.by_id[tie.other_id] for tie in holder.state.ties if tie.key == HOLDING), None)


def lapse(arena: Arena) -> None:
    for figure in arena.figures:
        state = figure.state
        if state.ties and (lapsed := [tie for tie in state.ties if not _stands(arena, figure, tie)]):
            arena.become(figure, state.changed(statuses=(each for each in state.statuses if each not in lapsed)))


def _stands(arena: Arena, figure: Figure, tie: Status) -> bool:
    other = arena.by_id.get(tie.other_id)
    if other is None or other.state.out or figure.state.out or other.side == figure.side:
        return False
    return other.state.fighter.stance.tie(HELD if tie.key == HOLDING else HOLDING, figure.entrant.id) is not None
