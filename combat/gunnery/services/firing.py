from collections.abc import Mapping, Sequence
from typing import Unpack
from uuid import UUID

from combat.battles.rules.turn import Phase
from combat.battles.services.acting import acting, log
from combat.gunnery import plans
from combat.gunnery.models import Shot
from combat.gunnery.plans import Measure, TypedGeometry, Volley, unmapped
from combat.gunnery.rules import fire as rules
from combat.gunnery.services.recording import record, shot_of
from combat.machines.scars import save_conditions
from core.advice import breach
from core.dice.checks import Result
from core.dice.modifiers import Modifier
from core.dice.roller import OWNER_MARK, TypedDice
from core.errors import Conflict, Forbidden, Invalid
from core.journal.reports import Report
from core.outcome import Done
from core.users.models import User


def preview_fire(
    *,
    actor: User,
    participant_id: UUID,
    target: UUID,
    weapons: Sequence[str] | None = None,
    rates: Mapping[str, int] | None = None,
    pellets: Sequence[str] = (),
    modifiers: Sequence[Modifier] = (),
    measure: Measure = unmapped,
    **typed: Unpack[TypedGeometry],
) -> Done[Volley]:
    """Every weapon's target number and exact odds against one target. Nothing is rolled or saved."""
    engagement = plans.engage(*plans.own_piece(actor, participant_id), target, typed, measure)
    volley = plans.volley(engagement, weapons, rates, pellets, modifiers)
    return Done(volley, warnings=tuple(volley.advice))


def fire(
    *,
    actor: User,
    participant_id: UUID,
    target: UUID,
    weapons: Sequence[str] | None = None,
    rates: Mapping[str, int] | None = None,
    pellets: Sequence[str] = (),
    modifiers: Sequence[Modifier] = (),
    dice: TypedDice = None,
    finish: bool | None = None,
    measure: Measure = unmapped,
    **typed: Unpack[TypedGeometry],
) -> Done[list[Shot]]:
    """Fire weapons at one target, each with its own dice. Their damage lands when the phase ends."""
    with acting(actor, participant_id, Phase.FIRE) as (change, board, piece):
        engagement = plans.engage(board, piece, target, typed, measure)
        volley = plans.volley(engagement, weapons, rates, pellets, modifiers)
        _require_weapons(volley, dice, named=weapons is not None)
        change.warn(*volley.advice)
        roller, condition, heat, shots = change.roller(dice), piece.unit.condition, 0, []
        for aim in volley.chosen:
            with roller.about(aim.gun.part.key):
                outcome = aim.attack.roll(roller)
            if aim.launches(outcome):
                condition, heat = rules.drained(condition, aim.gun), heat + aim.heat
            shots.append(shot_of(engagement, aim.attack, outcome, weapon=aim.gun.part.key, jammed=aim.jams(outcome)))
        if finish is None:
            finish = weapons is None or not volley.leaves_some
        acted = piece.unit.acted or (finish and board.phase is Phase.FIRE)
        change.update(piece.participant, heat_gained=piece.unit.heat_gained + heat, acted=acted)
        save_conditions(change, {piece.participant.machine: condition})
        hits, damage = sum(shot.hit for shot in shots), sum(shot.damage for shot in shots)
        tally = f"{hits} of {len(shots)} hit, for {damage} damage" if hits else "nothing hits"
        record(change, engagement, shots, f"{piece} fires at {engagement.target}: {tally}")
    return change.done(shots)


def clear_jam(
    *, actor: User, participant_id: UUID, weapon: str, dice: TypedDice = None, margin: int | None = None
) -> Done[Result]:
    """Give up a turn's fire to try to clear a jammed rotary autocannon."""
    with acting(actor, participant_id, Phase.FIRE) as (change, board, piece):
        if margin is not None and not change.by_gm:
            raise Forbidden("Only a GM can give a margin in place of dice.")
        guns = plans.guns_of(board, piece)
        if not (jammed := {key: gun for key, gun in guns.items() if gun.jammed}):
            raise Conflict(f"{piece} has no jammed weapon.")
        gun = jammed[plans.gun_keys(jammed, [weapon], "weapon")[0]]
        if not gun.clears:
            change.warn(breach("Jams", "Only a rotary autocannon can be cleared during a battle."))
        if any(each.fired for each in guns.values()):
            change.warn(breach("Jams", f"Clearing a jam takes the place of firing, and {piece} has fired."))
        check = rules.unjamming(piece.unit)
        result = check.roll(change.roller(dice), "gunnery") if margin is None else check.by_margin("gunnery", margin)
        if result.success:
            jams = board.battle.shots.filter(attacker=piece.participant, weapon=gun.part.key, jammed=True)
            change.update_all((shot, {"cleared": True}) for shot in jams)
        change.update(piece.participant, acted=piece.unit.acted or board.phase is Phase.FIRE)
        verb = "clears" if result.success else "fails to clear"
        log(change, board.battle, Report(f"{piece} {verb} its {gun.part.name}", (result,)))
    return change.done(result)


def _require_weapons(volley: Volley, dice: TypedDice, *, named: bool) -> None:
    if not volley.chosen:
        why = "Choose at least one weapon." if named else f"No weapon bears on {volley.engagement.target}."
        raise Invalid(why, field="weapons")
    for name in dice or ():
        key, marked, _ = name.rpartition(OWNER_MARK)
        if marked and key not in volley.keys:
            raise Invalid("Dice were typed for a weapon that is not being fired.", field=f"dice.{name}")
