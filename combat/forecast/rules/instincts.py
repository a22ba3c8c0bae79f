"""What creatures do with nobody asking: keep their nerve or lose it, hunt in packs, and rage."""

from functools import partial

from combat.beasts.rules.repertoire import nature_of
from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.stance import RAGE
from combat.forecast.rules import telling
from combat.forecast.rules.arena import Arena
from combat.forecast.rules.dice import TapeRoller
from combat.forecast.rules.figures import Figure
from combat.instincts.rules import packs, rage
from combat.instincts.rules.nerve import NERVE, Outcome, Threat, is_called_for, nerve
from combat.instincts.rules.packs import PACK, Place


def meet(arena: Arena, *, under_way: bool) -> None:
    """Before the first turn, the wild ones check Flee-or-Fight."""
    settle(arena)
    wild = [] if under_way else [each for each in arena.creatures if not each.entrant.follows]
    threats = _threats(arena, wild)
    _check_nerve(arena, [each for each in wild if is_called_for(each.state.fighter, threats[each.side].opponents)])


def after_harm(arena: Arena, victim: Figure, damage: int) -> None:
    if damage:
        provoke(arena, victim, damage)
    if victim.state.down and (victim.state.place or any(each.state.raging for each in arena.creatures)):
        settle(arena)


def provoke(arena: Arena, figure: Figure, just_taken: int) -> None:
    fighter = figure.state.fighter
    if rage.can_begin(fighter) and rage.damage_counted(fighter, just_taken, figure.old_damage) > rage.threshold(
        fighter
    ):
        enrage(arena, figure)


def enrage(arena: Arena, figure: Figure) -> None:
    state = figure.state
    if rage.can_begin(state.fighter) and not state.out:
        status = rage.begun(state.fighter, arena.roll("rage", lambda roller: roller.single("rage")), arena.turn)
        arena.become(figure, state.changed(state.health.now(stunned=False, rage_spent=False)).put(status, NERVE))
        arena.say(f"{figure.name} flies into a Blood Rage.")


def settle(arena: Arena, *, turn_ends: bool = False) -> None:
    """Rages first, since an alpha may fall as its own ends."""
    groups: dict[object, list[Figure]] = {}
    for each in arena.creatures:
        if status := each.state.fighter.stance.status(RAGE):
            spent = turn_ends and (status.last_turn or 0) <= arena.turn
            if spent or each.state.down or not arena.foes_of(each):
                _calm(arena, each, rage.turns_raged(status, arena.turn))
        if packs.hunts_in_packs(each.state.fighter):
            groups.setdefault((each.entrant.species_id, each.side), []).append(each)
    for kin in groups.values():
        _settle_pack(arena, kin)


def _calm(arena: Arena, figure: Figure, turns: int) -> None:
    before = figure.state
    health = before.health if before.health.condition.dead else rage.aftermath(before.fighter, turns).after
    arena.become(figure, before.changed(health).lift(RAGE))
    if arena.log:
        arena.say(f"The rage of {figure.name} ends. {telling.change(before, figure.state)}")


def _settle_pack(arena: Arena, kin: list[Figure]) -> None:
    """Those who have just lost their alpha check their nerve."""
    key = ("pack", *((each.state.sign, each.state.killed) for each in kin))
    places = arena.memory.recall(key, lambda: packs.places([each.state.fighter for each in kin]))
    moved = [(each, place) for each, place in zip(kin, places, strict=True) if place is not each.state.place]
    for each, place in moved:
        arena.become(each, each.state.put(place.status) if place else each.state.lift(PACK))
    shaken = [each for each, place in moved if place is Place.LEADERLESS and not each.state.out]
    if shaken and not arena.over:
        arena.say("The pack has lost its alpha.")
        _check_nerve(arena, shaken)


def _check_nerve(arena: Arena, creatures: list[Figure]) -> None:
    """The threats are settled before any flees, so that none has fewer to face for coming later."""
    threats = _threats(arena, creatures)
    tokens = {side: arena.memory.token("threat", *(foe.id for foe in it.opponents)) for side, it in threats.items()}
    for each in creatures:
        state = each.state
        outcome = arena.roll(("nerve", state, tokens[each.side]), partial(_decide, state.fighter, threats[each.side]))
        arena.become(each, state.put(outcome.status))
        arena.say(f"Flee-or-Fight: {each.name} {outcome}.")


def _decide(fighter: Fighter, threat: Threat, roller: TapeRoller) -> Outcome:
    faced = nerve(fighter, nature_of(fighter), threat)
    if faced.settled:
        return faced.settled
    result = faced.check.roll(roller, "flee_or_fight")
    roller.pass_or_fail([result])
    return Outcome.ATTACKS if result.success else Outcome.FLEES


def _threats(arena: Arena, creatures: list[Figure]) -> dict[str, Threat]:
    """By side."""
    one_of_each = {each.side: each for each in creatures}
    return {side: Threat([foe.state.fighter for foe in arena.foes_of(each)]) for side, each in one_of_each.items()}
