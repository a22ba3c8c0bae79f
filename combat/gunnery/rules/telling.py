"""An attack's outcome in words: the gist, and what each die meant."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from combat.designs.rules.blueprint import Layout
from combat.designs.rules.outlines import label_of
from combat.designs.rules.record import Location
from combat.gunnery.rules.attack import Impact, Outcome
from combat.gunnery.rules.locations import Fate
from combat.gunnery.rules.throw import DAMAGE_CODES

FATES = {Fate.DESTROYED: "destroyed outright", Fate.DOUBLED: "damage doubled", Fate.SHAKEN: "shaken"}


@dataclass(frozen=True, slots=True)
class Reading:
    die: str  # a colour, "cluster" or "critical"
    faces: tuple[int, ...]
    meaning: str  # empty where the die counted only towards the total


def gist(outcome: Outcome, layout: Layout) -> str:
    if (impact := outcome.impact) is None:
        return "misses"
    where = label_of(layout, impact.location).lower()
    if not impact.penetrates:
        return f"{'bounces off' if impact.penetration is None else 'fails to penetrate'} the {where}"
    if impact.fate is Fate.DESTROYED:
        return "wipes out the squad" if impact.location is Location.SQUAD else "blows up the vehicle"
    results = [roll.result for roll in outcome.criticals]
    if any(result.destroys for result in results):
        return f"destroys the {where}"
    picks = sum(len(result.picks) for result in results)
    more = f", with {picks} critical{'s' * (picks > 1)}" if picks else ", shaking it" * (impact.fate is Fate.SHAKEN)
    return f"does {outcome.damage} to the {where}{more}"


def readings(outcome: Outcome, share: Fraction, layout: Layout) -> Iterator[Reading]:
    throw, impact = outcome.throw, outcome.impact
    yield Reading("white", (throw.white,), _white(outcome, share) if impact and impact.penetrates else "")
    yield Reading("blue", (throw.blue,), _blue(impact) if impact else "")
    yield Reading("red", (throw.red,), _red(impact, layout) if impact else "")
    if outcome.cluster_roll:
        yield Reading("cluster", (outcome.cluster_roll,), f"{outcome.landed} on target, for {outcome.base}")
    for roll in outcome.criticals:
        yield Reading("critical", roll.faces, roll.result.name)


def _white(outcome: Outcome, share: Fraction) -> str:
    code = DAMAGE_CODES[outcome.throw.white]
    worked = code.name if code.share is None else f"{code.name}, {code.of(outcome.base)}"
    return worked if share == 1 else f"{worked}; shelter lets {share} through"


def _blue(impact: Impact) -> str:
    if impact.penetration is None:
        return "bounces"
    return f"penetration {impact.penetration} against thickness {impact.thickness}"


def _red(impact: Impact, layout: Layout) -> str:
    if impact.fate:
        return FATES[impact.fate]
    where = label_of(layout, impact.location).lower()
    moved = impact.rolled not in (impact.location, Location.TORSO)
    return f"no {label_of(layout, impact.rolled).lower()}, so the {where}" if moved else where
