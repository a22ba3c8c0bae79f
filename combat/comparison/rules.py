"""What a weapon can be expected to do to an armor: every roll of the dice, put through the rules of a fight."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from random import Random
from uuid import uuid4

from characters.gear.rules import kit
from characters.gear.rules.book import Item
from characters.gear.rules.kit import Possession
from characters.health.rules.blows import Blow, land
from characters.health.rules.vitality import Condition, health_of
from characters.sheet.rules import Sheet
from characters.shop.rules.ordinary import ordinary
from characters.stats.rules import costs
from characters.stats.rules.profile import Holding, Profile
from combat.fighters.rules.fighter import Fighter, from_sheet
from combat.fighters.rules.stance import Stance
from combat.melee.rules.exchange import Melee, MeleeSetup
from combat.melee.rules.outcome import winning_blow
from combat.ranged.rules.shots import Shot, ShotSetup, burst_rating
from core.dice.checks import Check, Result
from core.dice.odds import outcomes
from core.dice.roller import Roll, Roller
from core.rulebook.house import HouseRules

USUAL_LEVEL = 2
HIGHEST_LEVEL = len(costs.SKILL_XP) - 1


@dataclass(frozen=True, slots=True)
class Forecast:
    """Of one attack. Its damage is fatigue if the weapon subdues."""

    check: Check
    rounds: int
    damages: dict[int, Fraction]  # the chance of each amount, among the rolls that hit

    @property
    def chance(self) -> Fraction:
        return sum(self.damages.values(), Fraction())

    @property
    def expected(self) -> Fraction:
        return sum((damage * chance for damage, chance in self.damages.items()), Fraction())

    @property
    def on_a_hit(self) -> Fraction:
        return self.expected / self.chance if self.chance else Fraction()

    @property
    def least(self) -> int:
        return min(self.damages, default=0)


@dataclass(frozen=True, slots=True)
class Trial:
    """Who attacks, and from how far. With no profile it is an ordinary adult, with `level` in the weapon's skill."""

    house: HouseRules
    profile: Profile | None = None
    level: int = USUAL_LEVEL
    range_m: Decimal | None = None

    def forecasts(self, weapon: Possession, armor: Possession | None) -> tuple[Forecast, ...]:
        """A single attack, then any full burst. Nothing for a target that is out of range."""
        attacker, target = self._attacker(weapon), _target(armor)
        arm = attacker.arms[0]
        if arm.melee:
            melee = Melee(attacker, arm, target, MeleeSetup())
            return (_forecast(melee.check, 1, _blows_of(melee), target),)
        longest = min(burst_rating(arm), arm.capacity)
        shots = [
            Shot(attacker, arm, target, ShotSetup(range_m=self.range_m, shots=rounds))
            for rounds in ([1, longest] if longest > 1 else [1])
        ]
        reaching = (shot for shot in shots if not any(shot.range_advice()))
        return tuple(_forecast(shot.check, shot.rounds, _blows_from(shot), target) for shot in reaching)

    def wielder(self, item: Item) -> Profile:
        skills = [Holding(item.weapon.skill, costs.SKILL_XP[self.level])] if item.weapon else []
        return self.profile or ordinary(self.house, skills)

    def new(self, item: Item) -> Possession:
        shots, ranges = kit.capacity_of(item, self.house), kit.ranges_of(item, self.wielder(item))
        price = kit.reload_price(item, self.house)
        return Possession(uuid4(), item, loaded=shots, capacity=shots, ranges=ranges, reload_price=price)

    def _attacker(self, weapon: Possession) -> Fighter:
        """Unhurt, and with nothing else to carry."""
        profile = self.wielder(weapon.item)
        held = replace(weapon, quantity=1, spare=0, ranges=kit.ranges_of(weapon.item, profile))
        return _fighter(profile, held)


def _fighter(profile: Profile, *held: Possession) -> Fighter:
    ready = tuple(replace(each, equipped=True, stowed=False) for each in held)
    return from_sheet("", Sheet(profile, health_of(profile, Condition()), ready), Stance())


def _target(armor: Possession | None) -> Fighter:
    """Struck where the armor is. The book's defaults leave out hit locations, so no further die changes the damage."""
    target = _fighter(ordinary(HouseRules()), *filter(None, [armor]))
    plates = tuple(replace(plate, coverage=("full",)) for plate in target.body.armor)
    return replace(target, body=replace(target.body, armor=plates))


def _blows_from(shot: Shot) -> Iterator[tuple[Blow, Fraction]]:
    check = shot.check
    for outcome in outcomes(check.pool):
        if blow := shot.blow(Result(check, Roll("attack", (), outcome.natural, outcome.total, by_server=False))):
            yield blow, outcome.chance


def _blows_of(melee: Melee) -> Iterator[tuple[Blow, Fraction]]:
    """Against someone who does not defend."""
    for margin, chance in melee.check.margins().items():
        if margin > melee.unopposed:
            yield winning_blow(melee, margin), chance


def _forecast(check: Check, rounds: int, blows: Iterator[tuple[Blow, Fraction]], target: Fighter) -> Forecast:
    damages: dict[int, Fraction] = defaultdict(Fraction)
    aftermath = Roller(rng=Random(0))  # for the checks that follow a wound, which are ignored
    for blow, chance in blows:
        damages[land(blow, target.body, aftermath).why.value] += chance
    return Forecast(check, rounds, dict(damages))
