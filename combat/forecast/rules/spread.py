"""Whom a blast, a splash or a spray catches besides its target. As on the screen, that takes the sketch."""

from dataclasses import replace
from decimal import Decimal

from characters.health.rules.blows import Blow
from combat.beasts.rules.exceptional import Spray
from combat.fighters.rules.stance import Spot
from combat.forecast.rules.arena import Arena
from combat.forecast.rules.figures import Figure
from combat.forecast.rules.ground import Placed
from combat.forecast.rules.options import Way, delivered, harm_of, summed
from combat.ranged.rules import blasts
from combat.ranged.rules.house import SCATTER
from combat.ranged.rules.shots import Shot


def bystanders(arena: Arena, way: Way, shooter: Figure, centre: Spot, struck: Figure | None) -> list[Placed]:
    """The fallen too, unless they are dead. No creature is caught in its own spray."""
    spared = (struck, shooter if way.kind is Spray else None)
    there = (
        each for each in arena.figures if not (each in spared or each.state.fled or each.state.health.condition.dead)
    )
    return arena.ground.around(centre, there, blasts.reach(way.arm.damage, arena.house))


def blow_on(shot: Shot, metres: Decimal) -> Blow:
    weakened = blasts.weakened(shot.arm.damage, metres)
    return delivered(shot, weakened, 0) if isinstance(shot, Spray) else summed(replace(weakened, bonus=shot.fall_off))


def landing(arena: Arena, way: Way, mark: Spot, missed_by: int) -> Spot | None:
    """Of a miss. None where the GM would have to say."""
    if not (way.scatters and arena.sketched and (metres := missed_by * arena.house[SCATTER])):
        return None
    arena.say(f"It lands {metres} m off its mark.")
    return blasts.scattered(mark, metres, arena.roll("scatter", lambda roller: roller.single("scatter")))


def haul(arena: Arena, way: Way, shooter: Figure, target: Figure) -> float:
    """How many targets a hit is worth, or 0 if it would harm the shooter's own side."""
    damage, found = way.arm.damage, 1.0
    if arena.ground.in_melee(target, arena.standing[shooter.side]) and blasts.is_area(damage):
        return 0
    for each, metres in bystanders(arena, way, shooter, target.spot, target):
        blow = blasts.weakened(damage, metres)
        if not harm_of(blow, shooter.state, each.state):
            continue
        if each.side == shooter.side:
            return 0
        if not each.state.out:
            found += blow.damage.bd / damage.bd
    return round(found, 1)
