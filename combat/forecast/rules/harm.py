"""Putting a blow or a dose on a figure, with all that follows by itself."""

from characters.health.rules.blows import Blow
from combat.battle_armor.rules import exertion
from combat.beasts.rules import poison as poisons
from combat.beasts.rules.exceptional import limited_burning
from combat.fighters.rules.fighter import Arm
from combat.fighters.rules.stance import Status
from combat.forecast.rules import holds, instincts, telling
from combat.forecast.rules.arena import Arena
from combat.forecast.rules.dice import TapeRoller
from combat.forecast.rules.figures import Figure
from combat.forecast.rules.hits import Hit, struck
from combat.forecast.rules.states import State
from creatures.blocks.rules.block import Block, Poison


def strike(arena: Arena, blow: Blow, victim: Figure, striker: Figure, arm: Arm | None) -> None:
    before, last_weapon, block = victim.state, victim.last_weapon, striker.state.fighter.nature
    venomous = block if block and block.poison else None
    key = ("hit", before, blow, last_weapon, venomous and venomous.poison)
    hit = arena.roll(key, lambda roller: struck(before, blow, last_weapon, venomous, roller))
    if victim.old_damage is None:
        victim.old_damage = before.damage
    arena.become(victim, hit.state)
    arena.progress |= hit.got_through or hit.dented > 0
    if arena.log:
        arena.say(telling.hit(before, hit))
    if before.outfit.suit and arm and exertion.is_heavy(arm):
        note_strain(arena, victim, exertion.JOLTED)
    if block and not hit.state.health.condition.dead:
        _after_natural_attack(arena, blow, hit, victim, striker, block)
    if arena.creatures:
        instincts.after_harm(arena, victim, hit.damage)
        holds.lapse(arena)


def note_strain(arena: Arena, wearer: Figure, status: Status) -> None:
    if exertion.is_untrained(wearer.state.fighter):
        arena.become(wearer, wearer.state.put(status))


def spend_dose(source: Figure) -> bool:
    """Whether there was one."""
    if source.doses:
        source.doses -= 1
        return True
    return source.doses is None


def dose(arena: Arena, source: Figure, victim: Figure, poison: Poison) -> None:
    nature, before = source.state.fighter.nature, victim.state
    if nature and poison == nature.poison and not spend_dose(source):
        return

    def take(roller: TapeRoller) -> tuple[State, bool]:
        result, harm = poisons.dosed(before.fighter, poison, roller)
        roller.pass_or_fail((result, *harm.checks))
        return before.changed(harm.after), result.success

    after, resisted = arena.roll(("dose", before, poison), take)
    arena.become(victim, after)
    arena.progress |= after.health.condition != before.health.condition
    if arena.log:
        arena.say(f"{victim.name} {'resists a dose of poison' if resisted else 'is poisoned'}.")
        arena.say(telling.change(before, after))
    if not resisted:
        _linger(arena, victim, poison)
    instincts.after_harm(arena, victim, after.damage - before.damage)


def after_resisting(arena: Arena, blow: Blow, victim: Figure) -> Blow:
    if blow.tag != poisons.TOXIC:
        return blow
    state = victim.state

    def resist(roller: TapeRoller) -> Blow:
        result = poisons.resistance_check(state.fighter, blow.damage).roll(roller, "poison")
        roller.pass_or_fail([result])
        return poisons.weakened(blow, state.fighter) if result.success else blow

    return arena.roll(("resist", state, blow), resist)


def _after_natural_attack(arena: Arena, blow: Blow, hit: Hit, victim: Figure, striker: Figure, block: Block) -> None:
    if blow.tag == poisons.TOXIC:
        if hit.got_through and (toxin := poisons.toxin_of(block)):
            _linger(arena, victim, toxin)
    elif blow.tag == poisons.EXCEPTIONAL:
        if burning := limited_burning(blow, victim.state.fighter, block, arena.turn):
            arena.become(victim, victim.state.put(burning))
    elif blow.tag != poisons.RESISTED and hit.poison:
        dose(arena, striker, victim, hit.poison)
    if hit.seizing:
        holds.fasten(arena, striker, victim, hit.seizing)


def _linger(arena: Arena, victim: Figure, poison: Poison) -> None:
    state = victim.state
    for status in () if state.health.condition.dead else poisons.lingering(poison, state.fighter, arena.turn):
        arena.become(victim, victim.state.put(status))
        arena.say(f"{victim.name}: {status.name.lower()}, until the end of turn {status.last_turn}.")
