"""The attacks that a figure could make, lined up by the screen's rules, and the harm to expect of each."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, cast

from characters.health.rules import blows, locations
from characters.health.rules.blows import Blow
from characters.health.rules.hero import STANDARD_PLAY
from characters.health.rules.vitality import Condition
from characters.stats.rules.implants import NO_IMPLANTS
from combat.beasts.rules.contests import Contested, Snaring, Squeezing, Struggle
from combat.beasts.rules.exceptional import Spray, delivery, spray_arm
from combat.beasts.rules.lunges import BloodSuck, Constrict, ExceptionalStrike, Lunge
from combat.beasts.rules.poison import carried_by, draws_on_store
from combat.beasts.rules.repertoire import Feat, feats_of, nature_of
from combat.fighters.rules.fighter import Arm, Fighter
from combat.fighters.rules.stance import HOLDING
from combat.forecast.rules.figures import Figure
from combat.forecast.rules.ground import TENTHS
from combat.forecast.rules.states import State
from combat.melee.rules import arms
from combat.melee.rules.exchange import Melee, MeleeSetup
from combat.melee.rules.holds import Hold
from combat.melee.rules.outcome import winning_blow
from combat.personal.rules.attacks import Attack, Setup, Situation
from combat.protomechs.rules.blows import Sweep, arm_of, limbs_of
from combat.ranged.rules import blasts, statuses
from combat.ranged.rules.house import SCATTER
from combat.ranged.rules.shots import POINT_BLANK_M, Shot, ShotSetup, burst_rating
from core.dice.checks import Check, Result, beats
from core.dice.modifiers import Modifier, total
from core.dice.odds import outcomes
from core.dice.roller import NATURAL_TWELVE, Roll, Roller

# What each is worth beside a point of damage.
FATIGUE, ARMOR_POINT, DOSE = 0.5, 2, 1
GOOD_MARGIN = 8
# Each is used in place of the plain attack, until it has a hold.
SEIZING: dict[Feat, type[Melee]] = {Feat.CONSTRICT: Constrict, Feat.BLOOD_SUCK: BloodSuck}


@dataclass(frozen=True, slots=True, eq=False)
class Way:
    """A way to attack, and the distances at which it can be used, in tenths of a metre."""

    kind: type[Attack[Any]]
    arm: Arm
    key: str  # of the arm
    nearest: int
    ideal: int
    furthest: int
    jammed: bool = False
    takes_a_dose: bool = False

    @property
    def scatters(self) -> bool:
        """Whether a miss still goes off somewhere."""
        return self.kind is Shot and blasts.is_area(self.arm.damage) and bool(self.arm.ranges)


@dataclass(frozen=True, slots=True, eq=False)
class Option:
    way: Way
    attack: Attack[Any]
    check: Check
    rounds: int
    chance: float
    worth: float


def ways_of(fighter: Fighter) -> Iterator[Way]:
    feats, hold = feats_of(fighter), fighter.stance.status(HOLDING)
    close = Melee if hold else next((kind for feat, kind in SEIZING.items() if feat in feats), Melee)
    for arm in fighter.arms:
        if arm.unusable or statuses.is_recharging(fighter, arm):
            continue
        if not arm.melee:
            yield replace(_at_range(Shot, arm, fighter), jammed=statuses.is_jammed(fighter, arm))
        elif not arms.is_lodged(fighter, arm):
            yield _close(close, arm)
    if cockpit := fighter.piloted:
        yield _close(Sweep, arm_of(cockpit, limbs_of(cockpit.frame)[0]))
    if hold and hold.value == Hold.COILS:
        yield _close(Squeezing, fighter.arms[0])
    if Feat.TRAP in feats and not hold:
        yield _close(Snaring, fighter.arms[0])
    if Feat.SPRAY in feats:
        yield replace(_at_range(Spray, spray_arm(fighter), fighter), takes_a_dose=draws_on_store(nature_of(fighter)))
    if Feat.EXCEPTIONAL_ATTACK in feats:
        yield replace(_close(ExceptionalStrike, fighter.arms[0]), takes_a_dose=draws_on_store(nature_of(fighter)))


def _at_range(kind: type[Shot], arm: Arm, fighter: Fighter) -> Way:
    """Nobody fires a blast that would reach back to them."""
    caught = kind is Shot and blasts.is_area(arm.damage)
    nearest = (blasts.reach(arm.damage, fighter.health.house) + 1) * TENTHS if caught else 0
    limits = [max(POINT_BLANK_M, each) * TENTHS for each in arm.ranges or (POINT_BLANK_M,)]
    return Way(kind, arm, arm.key, nearest, min(max(limits[0], nearest + TENTHS), limits[-1]), limits[-1])


def _close(kind: type[Attack[Any]], arm: Arm) -> Way:
    """Reach goes by whole metres, rounded."""
    reach = arms.reach_m(arm) * TENTHS + TENTHS // 2 - 1
    return Way(kind, arm, arm.key, 0, reach, reach)


def line_up(
    way: Way, figure: Figure, target: Figure, apart: int, situations: tuple[Situation, ...], most_rounds: int | None
) -> Option:
    attack = _attack(way, figure, target, apart, situations)
    option = _weighed(way, attack, figure.state, target.state)
    # No more rounds than the margin of a natural 12 could use.
    rounds = min(
        burst_rating(way.arm), max(2, option.check.margin(NATURAL_TWELVE) + 1), most_rounds or NATURAL_TWELVE**2
    )
    if isinstance(attack, Shot) and rounds > 1:
        burst = _weighed(way, replace(attack, setup=replace(attack.setup, shots=rounds)), figure.state, target.state)
        return max(option, burst, key=lambda each: each.worth)
    return option


def near_misses(option: Option, figure: Figure, target: Figure) -> float:
    """What a blast's misses add to its worth on the sketch, where they scatter."""
    damage, step = option.way.arm.damage, figure.state.health.house[SCATTER]
    misses = ((Decimal(-margin * step), chance) for margin, chance in _margins(option.check) if margin * step < 0)
    return sum(chance * harm_of(blasts.weakened(damage, off), figure.state, target.state) for off, chance in misses)


def can_harm(way: Way, figure: Figure, target: Figure) -> bool:
    """With a good hit, from where it works best."""
    attack = _attack(way, figure, target, way.ideal, ())
    if isinstance(attack, Shot) and (rating := burst_rating(way.arm)):
        attack = replace(attack, setup=replace(attack.setup, shots=rating))
    return harm_of(_blow(attack, GOOD_MARGIN), figure.state, target.state) > 0


def delivered(attack: Attack[Any], blow: Blow, net: int, contest: Contested | None = None) -> Blow:
    """As a creature's special attack changes it. Its terms are summed, so that blows of equal force are equal."""
    if isinstance(attack, Lunge):
        (blow,) = attack.blows(blow, net, contest)
    elif isinstance(attack, Spray):
        blow = delivery(blow, nature_of(attack.attacker), sprayed=True)
    return summed(blow)


def summed(blow: Blow) -> Blow:
    return replace(blow, bonus=(Modifier("Bonus", total(blow.bonus)),))


def _attack(way: Way, figure: Figure, target: Figure, apart: int, situations: tuple[Situation, ...]) -> Attack[Any]:
    attacker, defender = figure.fighter, target.fighter
    if issubclass(way.kind, Shot):
        known = situations if way.kind is Shot else ()
        return way.kind(attacker, way.arm, defender, ShotSetup(range_m=Decimal(apart) / TENTHS, situations=known))
    if not issubclass(way.kind, Melee):
        return way.kind(attacker, way.arm, defender, Setup())
    return way.kind(
        attacker, way.arm, replace(defender, arms=(*defender.arms, *target.state.kit.shields)), MeleeSetup()
    )


def _weighed(way: Way, attack: Attack[Any], own: State, theirs: State) -> Option:
    check, defence = attack.check, attack.defence
    rounds, band = (attack.rounds, attack.band) if isinstance(attack, Shot) else (1, 0)
    odds = (_odds_key(check), defence and _odds_key(defence))
    nets = own.memory.recall(("nets", odds), lambda: _nets(check, defence))

    def worth() -> float:
        return sum(chance * harm_of(blow_at(net), own, theirs) for net, chance in nets.items())

    def blow_at(net: int) -> Blow:
        return own.memory.recall(("blow", own.sign, way, rounds, band, net), lambda: _blow(attack, net))

    expected = own.memory.recall(("worth", own.sign, way, rounds, band, odds, theirs.hide), worth)
    return Option(way, attack, check, rounds, sum(nets.values()), expected)


def _odds_key(check: Check) -> tuple[object, ...]:
    return check.modifier - check.tn, check.pool, check.fumbles_on


def _nets(check: Check, defence: Check | None) -> dict[int, float]:
    """The chance of winning by each margin. A very wide one counts as twice a good one."""
    theirs = _margins(defence) if defence else [(-1, 1.0)]
    found: dict[int, float] = {}
    for margin, chance in _margins(check):
        for other, its_chance in theirs:
            if beats(margin, other):
                net = min(margin - other if defence else margin, 2 * GOOD_MARGIN)
                found[net] = found.get(net, 0) + chance * its_chance
    return found


def _margins(check: Check) -> list[tuple[int, float]]:
    return [(check.margin(each.total), float(each.chance)) for each in outcomes(check.pool)]


def _blow(attack: Attack[Any], net: int) -> Blow:
    won = Result(Check("", 0, fumbles_on=-1), Roll("", (), net, net, by_server=True))
    if isinstance(attack, Melee):
        blow: Blow | None = winning_blow(attack, net)
    elif isinstance(attack, Struggle):
        (blow,) = attack.blows(Contested(won, None))
    else:
        blow = attack.blow(won) if isinstance(attack, Shot) else cast(Sweep, attack).blow(won, None)
    return delivered(attack, cast(Blow, blow), net)


def harm_of(blow: Blow, own: State, theirs: State) -> float:
    """Of a hit on the chest of someone unhurt."""
    block = own.fighter.nature

    def trial() -> float:
        health = replace(theirs.health, condition=Condition(), injuries=(), hero=STANDARD_PLAY)
        body = replace(theirs.fighter.body, health=health, implants=NO_IMPLANTS)
        impact = blows.land(blow, body, Roller(rng=random.Random(0)), locations.unrolled(None))
        points = max(0, impact.why.value) * ((not health.mindless) * FATIGUE if blow.damage.subduing else 1)
        dosed = bool(block and not blow.tag and carried_by(impact, block))
        return points + ARMOR_POINT * (impact.dent.points if impact.dent else 0) + DOSE * dosed

    return own.memory.recall(("harm", blow, theirs.hide, block and block.poison), trial)
