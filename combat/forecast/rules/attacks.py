"""Rolling the attack that was chosen, and landing it."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple, cast

from characters.gear.rules.failures import Trouble, failure_in, misfire_of
from characters.health.rules.blows import Blow
from combat.battle_armor.rules import exertion
from combat.beasts.rules import poison
from combat.beasts.rules.contests import Snaring, Squeezing, Struggle
from combat.beasts.rules.exceptional import Spray
from combat.beasts.rules.lunges import BloodSuck, Constrict, ExceptionalStrike, Lunge
from combat.beasts.rules.repertoire import Feat
from combat.fighters.rules.fighter import Arm
from combat.forecast.rules import harm, instincts, spread, telling
from combat.forecast.rules.arena import Arena
from combat.forecast.rules.dice import TapeRoller
from combat.forecast.rules.figures import Figure
from combat.forecast.rules.options import Option, delivered, summed
from combat.melee.rules.arms import is_weapon
from combat.melee.rules.exchange import Melee
from combat.melee.rules.outcome import resolve
from combat.personal.rules.budget import Cost
from combat.protomechs.rules.blows import Sweep
from combat.ranged.rules import payloads, statuses
from combat.ranged.rules.shots import LOADS_EACH_SHOT, Shot
from core.dice.checks import Result
from core.dice.roller import NATURAL_TWELVE

ACTIONS: dict[type, str] = {
    Shot: "shoot",
    Spray: "spray",
    Melee: "melee",
    ExceptionalStrike: "exceptional_attack",
    BloodSuck: "blood_suck",
    Constrict: "constrict",
    Squeezing: "constrict",
    Snaring: "trap",
    Sweep: "protomech_melee",
}
NAMED_FOR_THE_ARM = (Shot, Melee, Sweep)


class Rolled(NamedTuple):
    success: bool  # of the attacker's own roll
    twelve: bool
    blow: Blow | None
    counter: Blow | None = None
    defended: bool = False
    jams: bool = False
    margin: int = 0
    told: str = ""


def make(arena: Arena, figure: Figure, target: Figure, option: Option, apart: int) -> None:
    attack, way = option.attack, option.way
    figure.pay(Cost.SIMPLE)
    figure.last_weapon = way.key
    rolled = arena.roll(option, partial(_roll, option, bool(arena.log)))
    if arena.log:
        burst = f", a burst of {option.rounds}" if option.rounds > 1 else ""
        outcome = "hits" if rolled.blow else "is countered by" if rolled.counter else "misses"
        how = way.arm.name if way.kind in NAMED_FOR_THE_ARM else Feat(ACTIONS[way.kind]).label
        arena.say(f"{figure.name} {outcome} {target.name} at {apart / 10:g} m ({how}{burst}: {rolled.told}).")
    if isinstance(attack, Shot):
        _shoot(arena, figure, target, option, rolled)
    else:
        _trade_blows(arena, figure, target, option, rolled)
    if rolled.twelve and not arena.over:
        instincts.enrage(arena, figure)
    if arena.log:
        arena.note(ACTIONS[way.kind], figure, target, **_as_asked(option))


def _as_asked(option: Option) -> dict[str, object]:
    way = option.way
    if way.kind is Shot:
        return {"weapon": way.key, "shots": option.rounds}
    return {"weapon": way.key} if way.kind is Melee else {"single": True} if way.kind is Sweep else {}


def _roll(option: Option, tell: bool, roller: TapeRoller) -> Rolled:
    attack, counter, contest, jams = option.attack, None, None, False
    theirs: Result | None = None
    if isinstance(attack, Melee):
        done = resolve(attack, roller)
        own, theirs = done.attack.results[0], done.defence.results[0] if done.defence else None
        blow, counter = done.on_target.blow, done.on_attacker.blow
        if blow and isinstance(attack, Lunge) and attack.contest:
            contest = attack.contest.roll(roller, "contest", "struggle")
    elif isinstance(attack, Struggle):
        struggle = attack.contest.roll(roller, "attack", "defence")
        own, theirs, blow = struggle.own, struggle.theirs, next(iter(attack.blows(struggle)), None)
    elif isinstance(attack, Shot):
        own = option.check.roll(roller, "attack")
        blow, jams = attack.blow(own), attack.jams(own)
    else:
        own = option.check.roll(roller, "attack")
        theirs = dodge.roll(roller, "defence") if own.success and (dodge := attack.defence) else None
        blow = cast(Sweep, attack).blow(own, theirs)
    net = own.margin - (theirs.margin if theirs else 0)
    told = telling.roll(own) + (f", defence {telling.roll(theirs)}" if theirs else "") if tell else ""
    return Rolled(
        success=own.success,
        twelve=own.roll.natural == NATURAL_TWELVE,
        blow=blow and delivered(attack, blow, net, contest),
        counter=counter and summed(counter),
        defended=theirs is not None and not isinstance(attack, Struggle),
        jams=jams,
        margin=own.margin,
        told=told,
    )


def _shoot(arena: Arena, figure: Figure, target: Figure, option: Option, rolled: Rolled) -> None:
    way, arm = option.way, option.way.arm
    if way.takes_a_dose:
        harm.spend_dose(figure)
    if rolled.blow:
        _land_shot(arena, harm.after_resisting(arena, rolled.blow, target), arm, target, figure)
    if arm.damage.spreads and not rolled.jams:
        _catch_others(arena, figure, target, option, rolled)
    figure.use_up(way.key, option.rounds)
    figure.fired_at = figure.fired_at or target
    if rolled.jams:
        _fail(arena, figure, arm)
    if arm.tags:
        if arm.specials.recharge_turns:
            arena.become(figure, figure.state.put(statuses.recharging(arm, arena.turn)))
        if LOADS_EACH_SHOT in arm.tags and arm.capacity > 1:
            figure.simple_left = 0


def _catch_others(arena: Arena, figure: Figure, target: Figure, option: Option, rolled: Rolled) -> None:
    way, struck = option.way, target if rolled.blow else None
    centre = target.spot if struck else spread.landing(arena, way, target.spot, -rolled.margin)
    for victim, metres in spread.bystanders(arena, way, figure, centre, struck) if centre else ():
        arena.say(f"{victim.name} is {metres:.1f} m from the impact.")
        blow = spread.blow_on(cast(Shot, option.attack), metres)
        _land_shot(arena, harm.after_resisting(arena, blow, victim), way.arm, victim, figure)


def _land_shot(arena: Arena, blow: Blow, arm: Arm, victim: Figure, shooter: Figure) -> None:
    if arm.tags:
        blow = payloads.meeting(blow, arm, victim.state.fighter)
        for status in payloads.left_on(victim.fighter, arm, arena.turn) if arm.specials.disrupts else ():
            arena.become(victim, victim.state.put(status))
    harm.strike(arena, blow, victim, shooter, arm)


def _fail(arena: Arena, figure: Figure, arm: Arm) -> None:
    failure = failure_in(arm.tags)
    trouble = failure.trouble if failure else Trouble.JAM
    arena.say(f"{arm.name}: it {trouble}.")
    if trouble is Trouble.JAM:
        arena.become(figure, figure.state.put(statuses.jam(arm)))
    else:
        _spoil(arena, figure, arm)
    if trouble is Trouble.MISFIRE:
        _land_shot(arena, Blow(misfire_of(arm.item)), arm, figure, figure)


def _trade_blows(arena: Arena, figure: Figure, target: Figure, option: Option, rolled: Rolled) -> None:
    way, arm, attack = option.way, option.way.arm, option.attack
    if rolled.defended:
        target.pay(Cost.INCIDENTAL)
    if rolled.blow and (not way.takes_a_dose or harm.spend_dose(figure)):
        harm.strike(arena, harm.after_resisting(arena, rolled.blow, target), target, figure, arm)
    if rolled.counter and isinstance(attack, Melee) and attack.parry:
        harm.strike(arena, rolled.counter, figure, target, None)
        _drain(arena, target, attack.parry)
    if rolled.blow or not arm.specials.when_off:
        _drain(arena, figure, arm)
    if way.kind is ExceptionalStrike:
        figure.fired_at = target
    for each in (figure, target):
        if each.state.outfit.suit:
            harm.note_strain(arena, each, exertion.GRAPPLED)
    block = target.state.fighter.nature
    bare = rolled.success and way.kind is not Sweep and not is_weapon(arm)
    if block and bare and (touched := poison.on_touch(block, figure.state.fighter)):
        harm.dose(arena, target, figure, touched)


def _drain(arena: Arena, figure: Figure, arm: Arm) -> None:
    """A powered blade that has run flat is no longer there to parry with."""
    if arm.shots_left:
        figure.use_up(arm.key, 1)
        if arm.key in figure.dry:
            _spoil(arena, figure, arm)


def _spoil(arena: Arena, figure: Figure, arm: Arm) -> None:
    outfit = figure.state.outfit
    arena.become(figure, figure.state.changed(outfit=replace(outfit, spoiled=outfit.spoiled | {arm.key})))
