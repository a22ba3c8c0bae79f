"""What injuries take from attributes, senses and movement."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from math import floor

from characters.health.rules.ailments import Mark
from characters.health.rules.injuries import Injuries, Injury
from characters.stats.rules.book import TRAITS
from characters.stats.rules.profile import Attribute, Profile
from core.dice.modifiers import Explained, Modifier, explained, total

WEAKENED = ("STR", "BOD", "DEX", "RFL", "WIL")
WEAKENED_TO = Fraction(67, 100)


def nearest(value: Fraction) -> int:
    return floor(value + Fraction(1, 2))


def impaired(profile: Profile, injuries: Injuries) -> Profile:
    """With lowered scores, and with the flaws that damaged eyes and ears count as."""
    if not injuries:
        return profile
    in_force = dict(profile.in_force)
    for kind in (injury.ailment.kind for injury in injuries):
        if kind.flaw:
            in_force[kind.flaw] = max(TRAITS[kind.flaw].min_tp, in_force.get(kind.flaw, 0) + kind.tp)
    lowered = {key: _lowered(profile.attributes[key], injuries) for key in WEAKENED}
    return replace(profile, attributes={**profile.attributes, **lowered}, in_force=in_force)


def weakened(score: int, injuries: Injuries) -> int:
    return score + total(_losses(score, injuries)) if injuries else score


def slowed(rate: Explained, gait: str, injuries: Injuries, metre: int = 1) -> Explained:
    """Bans come first, then factors, then single metres. `metre` is one of them in the rate's own unit."""
    for injury in injuries:
        if gait in injury.ailment.forbids:
            return explained(*rate.terms, Modifier(f"{injury.name}: cannot {gait}", -rate.value))
    for injury in injuries:
        rate = explained(*rate.terms, Modifier(injury.name, nearest(rate.value * injury.speed) - rate.value))
    for injury in injuries:
        rate = explained(*rate.terms, Modifier(injury.name, -min(rate.value, injury.ailment.metres * metre)))
    return rate


def _lowered(attribute: Attribute, injuries: Injuries) -> Attribute:
    why = explained(*attribute.why.terms, *_losses(attribute.score, injuries))
    return replace(attribute, why=why, score=why.value)


def _losses(score: int, injuries: Iterable[Injury]) -> Iterator[Modifier]:
    for injury in injuries:
        if injury.has(Mark.WEAKENS) and score:
            lost = max(1, score - nearest(score * WEAKENED_TO))
            score -= lost
            yield Modifier(injury.name, -lost)
