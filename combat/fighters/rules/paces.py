"""The ways in which a creature can move, and how fast as it is now."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from characters.health.rules.ailments import Mark
from characters.health.rules.anatomy import LEGS
from characters.health.rules.impairment import slowed
from characters.health.rules.injuries import Injuries
from characters.sheet.rules import Gait
from core.dice.modifiers import Explained, Modifier, explained
from creatures.blocks.rules.block import Block

CM = 100  # to the metre
NATURAL_SWIMMING = (Gait.CRUISE, Gait.FLANK, Gait.SURGE)
# What injuries forbid goes by a person's gaits.
BARRED_WITH = {Gait.CRUISE: Gait.SWIM, Gait.FLANK: Gait.RUN, Gait.SURGE: Gait.SPRINT}


@dataclass(frozen=True, slots=True)
class Pace:
    why: Explained
    in_cm: bool = False  # for less than a metre in a turn
    climb_percent: int = 0  # in flight, where that differs from a creature's

    @property
    def metres(self) -> Decimal:
        return Decimal(self.why.value) / (CM if self.in_cm else 1)


def paces_of(block: Block, injuries: Injuries) -> dict[Gait, Pace]:
    """Only those that it has. It evades at a run, or at what stands for one."""
    paces = {gait: _hurt(gait, pace, block, injuries) for gait, pace in _sound(block)}
    if running := next((paces[gait] for gait in paces if gait.counts_as is Gait.RUN), None):
        paces[Gait.EVADE] = running
    return paces


def _sound(block: Block) -> Iterator[tuple[Gait, Pace]]:
    speeds = block.speeds
    for gait in (Gait.WALK, Gait.RUN, Gait.SPRINT, Gait.FLY, *NATURAL_SWIMMING):
        if metres := getattr(speeds, gait):
            in_cm = metres < 1
            yield gait, Pace(explained(Modifier("Its own speed", int(metres * CM if in_cm else metres))), in_cm)
    if not (walk := int(speeds.walk or 0)):
        return
    yield Gait.CRAWL, Pace(explained(Modifier("A quarter of a walk, rounded up", -(-walk // 4))))
    if (level := block.skills.get("climbing")) is not None:
        yield (
            Gait.CLIMB,
            Pace(explained(Modifier("Half a walk, rounded up", -(-walk // 2)), Modifier("Climbing", level))),
        )
    if (level := block.skills.get("swimming")) is not None and not speeds.cruise:
        yield Gait.SWIM, Pace(explained(Modifier("Walk", walk), Modifier("Swimming", level)))


def _hurt(gait: Gait, pace: Pace, block: Block, injuries: Injuries) -> Pace:
    if gait is not Gait.FLY:
        return Pace(slowed(pace.why, BARRED_WITH.get(gait, gait), injuries, CM if pace.in_cm else 1), pace.in_cm)
    full, levels = pace.why.value, max(1, block.level("flight"))
    severed = any(each.has(Mark.USELESS) and each.limb != LEGS for each in injuries)
    left = 0 if severed else max(0, levels - sum(each.has(Mark.GROUNDS) for each in injuries))
    lost = Modifier(f"Flight {left} of {levels}, rounded down", full * left // levels - full)
    return Pace(explained(*pace.why.terms, lost), pace.in_cm)
