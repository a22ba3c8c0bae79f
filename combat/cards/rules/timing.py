"""How long a card stays in play, and when it is brought to mind."""

from combat.battles.rules.turn import TURN, Phase
from combat.cards.rules.faces import HARMS, Does, Face, Moment

AT_ONCE = (*HARMS, Does.GLORIOUS_VICTORY, Does.UNSTABLE_GEOLOGY)


def last_turn(face: Face, turn: int, phase: Phase) -> int | None:
    """The turn of playing counts, unless the card's moment in it has passed. None is for the rest of the battle."""
    if face.effect in AT_ONCE:
        return turn
    if face.turns is None or face.moment is Moment.ENDED:
        return None
    moment = Phase(face.moment or phase)
    missed = moment in TURN and phase in TURN and TURN.index(moment) < TURN.index(phase)
    return max(turn, 1) + missed + face.turns - 1


def is_due(face: Face, phase: Phase) -> bool:
    if face.effect is Does.UNSTABLE_GEOLOGY:
        return phase is Phase.SETUP
    if face.moment is None:
        return face.effect is Does.REMINDER and phase is not Phase.ENDED
    return phase.is_for_moving if face.moment is Moment.MOVE else Phase(face.moment) is phase
