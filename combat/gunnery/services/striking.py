from collections.abc import Sequence
from typing import Unpack
from uuid import UUID

from combat.battles.rules.harm import Hurt
from combat.battles.rules.turn import Phase
from combat.battles.rules.wreckage import core_of
from combat.battles.services.acting import acting, inflict
from combat.gunnery import plans
from combat.gunnery.models import Shot
from combat.gunnery.plans import Brawl, Measure, TypedGeometry, unmapped
from combat.gunnery.rules.close import REACH, Blow
from combat.gunnery.services.recording import record, shot_of
from core.dice.modifiers import Modifier
from core.dice.roller import TypedDice
from core.outcome import Done
from core.users.models import User


def preview_strike(
    *,
    actor: User,
    participant_id: UUID,
    target: UUID,
    modifiers: Sequence[Modifier] = (),
    measure: Measure = unmapped,
    **typed: Unpack[TypedGeometry],
) -> Done[Brawl]:
    """The target number and exact odds of all five close attacks. Nothing is rolled or saved."""
    engagement = plans.engage(*plans.own_piece(actor, participant_id), target, typed, measure, REACH)
    brawl = plans.brawl(engagement, modifiers)
    return Done(brawl, warnings=tuple(brawl.advice))


def strike(
    *,
    actor: User,
    participant_id: UUID,
    target: UUID,
    attack: Blow,
    modifiers: Sequence[Modifier] = (),
    dice: TypedDice = None,
    measure: Measure = unmapped,
    **typed: Unpack[TypedGeometry],
) -> Done[Shot]:
    """Make a close attack. When the phase ends its damage lands, and the attacker rolls to stay upright."""
    with acting(actor, participant_id, Phase.CLOSE) as (change, board, piece):
        engagement = plans.engage(board, piece, target, typed, measure, REACH)
        brawl = plans.brawl(engagement, modifiers)
        swing = brawl.swing(attack)
        change.warn(*brawl.advice, *swing.obstacles)
        shot = shot_of(engagement, swing.attack, swing.attack.roll(change.roller(dice)), blow=attack.value)
        change.update(piece.participant, made_close_attack=True, acted=piece.unit.acted or board.phase is Phase.CLOSE)
        remarks = []
        if swing.recoil and shot.hit:
            front = core_of(piece.unit.condition)
            inflict(change, board, [(piece, Hurt("its own charge", front, swing.recoil, close=True))])
            remarks.append(f"{piece} takes {swing.recoil} to the {front.label.lower()} from the impact.")
        record(change, engagement, [shot], f"{piece} attacks {engagement.target}: {attack.label.lower()}", *remarks)
    return change.done(shot)
