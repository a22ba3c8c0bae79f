"""A single shot or a burst, from its modifiers to its blow."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum

from characters.gear.rules.failures import Failure, Trouble, failure_in
from characters.health.rules.blows import Blow
from characters.stats.rules.agreed import PAST_SHORT_RANGE
from combat.fighters.rules.fighter import Arm
from combat.fighters.rules.senses import Sense, camouflage, far_sight
from combat.fighters.rules.stance import UNEXPLAINED, Cover
from combat.personal.rules.attacks import Attack, Setup
from combat.ranged.rules import statuses
from combat.ranged.rules.house import CAMOUFLAGE_SPOILS_AIM
from core.advice import Advice, breach, note
from core.dice.checks import Check, Result
from core.dice.modifiers import Modifier, Modifiers, half_back, nonzero

BANDS = (("Short", 0), ("Medium", -2), ("Long", -4), ("Extreme", -6))
POINT_BLANK_M, POINT_BLANK = 1, 1
PRONE_AT_RANGE = -1
SPREAD_BONUS = 2
MARGIN_FOR_A_POINT = 4
SNIPER = "sniper"  # the key of an ability, which counts on Gunnery
LOADS_EACH_SHOT = "simple action per shot to load"
# The one row of the stealth table that the Companion quotes.
STEALTH_RATING, STEALTH_BY_RANGE = 6, (1, 1, 2, 3)


class Sight(StrEnum):
    DIRECT = "direct"
    INDIRECT = "indirect"
    BLIND = "blind"


UNSIGHTED = {Sight.INDIRECT: Modifier("Indirect, with a spotter", -2), Sight.BLIND: Modifier("Blind fire", -4)}


def camouflage_modifier(rating: int, band: int) -> int:
    return -(rating * STEALTH_BY_RANGE[band] // STEALTH_RATING)


def burst_rating(arm: Arm) -> int:
    return arm.item.weapon.burst if arm.item and arm.item.weapon else 0


@dataclass(frozen=True, kw_only=True)
class ShotSetup(Setup):
    """What is left as None follows from the two fighters and the weapon."""

    range_m: Decimal | None = None
    cover: Cover | None = None
    aim: int | None = None
    shots: int | None = None
    sight: Sight = Sight.DIRECT


@dataclass(frozen=True)
class Shot(Attack[ShotSetup]):
    @property
    def range_m(self) -> Decimal | None:
        typed = self.setup.range_m
        return self.attacker.stance.distance(self.target.stance) if typed is None else typed

    @property
    def cover(self) -> Cover:
        return self.setup.cover or self.target.stance.cover

    @property
    def aim(self) -> int:
        return statuses.aim_held(self.attacker, self.target) if self.setup.aim is None else self.setup.aim

    @property
    def rounds(self) -> int:
        """The ammunition that it uses."""
        return self.setup.shots or 1

    @property
    def is_burst(self) -> bool:
        return self.rounds > 1

    @property
    def check(self) -> Check:
        """A roll on which the weapon fails is a miss, whatever it adds up to."""
        check, failure = super().check, failure_in(self.arm.tags)
        if failure and failure.on > check.fumbles_on:
            return replace(check, fumbles_on=failure.on, fumble_name=failure.trouble.label)
        return check

    @property
    def evident(self) -> dict[str, bool]:
        return super().evident | {PAST_SHORT_RANGE: self.band > 0}

    @property
    def checks(self) -> tuple[Check, ...]:
        """One for each roll that it makes."""
        return (self.check,)

    @property
    def range_band(self) -> Modifier:
        metres, limits = self.range_m, self.arm.ranges
        if metres is None or not limits:
            return Modifier("Short range", 0)
        if metres <= POINT_BLANK_M:
            return Modifier("Point-blank range", POINT_BLANK)
        name, value = BANDS[self.band]
        return Modifier(f"{name} range", value)

    @property
    def band(self) -> int:
        """Its place among `BANDS`."""
        return min(sum((self.range_m or 0) > limit for limit in self.arm.ranges), len(BANDS) - 1)

    @property
    def fall_off(self) -> Modifiers:
        """On its damage."""
        return nonzero(
            Modifier(f"Fall-off at {BANDS[self.band][0].lower()} range", -self.band * self.arm.specials.fall_off)
        )

    @property
    def advice(self) -> Iterator[Advice]:
        yield from super().advice
        yield from self._weapon_advice()
        yield from self.range_advice()
        arm, setup = self.arm, self.setup
        if self.aim > self.attacker.aim_limit:
            yield note("Careful Aim", f"{self.attacker.name} gains at most +{self.attacker.aim_limit} from it.")
        if setup.sight is Sight.INDIRECT and "indirect" not in arm.tags:
            yield breach("Indirect fire", f"{arm.name} needs a line of sight.")
        if setup.sight is not Sight.DIRECT and setup.aimed_at:
            yield breach("Aimed shot", "A body part cannot be picked out on a target that is out of sight.")

    def range_advice(self) -> Iterator[Advice]:
        arm = self.arm
        if self.range_m is not None and arm.ranges and self.range_m > max(arm.ranges[-1], POINT_BLANK_M):
            yield breach("Range", f"{arm.name} reaches no further than {arm.ranges[-1]} m.")

    def own_terms(self) -> Iterator[Modifier]:
        yield self.range_band
        if by_range := self.arm.specials.by_range:
            yield Modifier(f"{self.arm.name} at {BANDS[self.band][0].lower()} range", by_range[self.band])
        if self.range_band.value < 0:
            yield from far_sight(self.attacker)
            if SNIPER in self.attacker.abilities and self._by_gunnery:
                yield Modifier("Sniper, half the range penalty", half_back(self.range_band.value))
        yield self.cover.modifier
        yield Modifier("Careful Aim", min(self.aim, self.attacker.aim_limit))
        if self.is_burst and self.arm.item and self.arm.item.weapon:
            yield Modifier("Recoil", self.arm.item.weapon.recoil)
        if self.setup.sight in UNSIGHTED:
            yield UNSIGHTED[self.setup.sight]
        if self.arm.damage.spreads:
            yield Modifier("Splash or blast", SPREAD_BONUS)
        if self.target.stance.prone:
            yield Modifier("Target prone", PRONE_AT_RANGE)
        if self.attacker.health.house[CAMOUFLAGE_SPOILS_AIM]:
            yield self._camouflage

    @property
    def _by_gunnery(self) -> bool:
        weapon = self.arm.item and self.arm.item.weapon
        return weapon.skill.key == "gunnery" if weapon else self.attacker.piloted is not None

    @property
    def _camouflage(self) -> Modifier:
        rating = max(camouflage(self.target, sense) for sense in (Sense.SIGHT, Sense.INFRARED))
        label = UNEXPLAINED if self.setup.veiled else "Target's camouflage"
        return Modifier(label, camouflage_modifier(rating, self.band))

    def jams(self, rolled: Result) -> bool:
        return rolled.fumble and statuses.can_jam(self.arm)

    def blow(self, rolled: Result) -> Blow | None:
        margin = rolled.margin
        if self.is_burst:
            bonus = Modifier(f"Burst of {self.rounds}, margin {margin}", min(margin, self.rounds - 1))
        else:
            bonus = Modifier(f"Margin {margin}", margin // MARGIN_FOR_A_POINT)
        blow = Blow(
            self.arm.damage,
            self.arm.counting(nonzero(*self.fall_off, bonus)),
            angle=self.setup.angle,
            aimed_at=self.setup.aimed_at,
        )
        return blow if rolled.success else None

    def _weapon_advice(self) -> Iterator[Advice]:
        arm, rating = self.arm, burst_rating(self.arm)
        if statuses.is_jammed(self.attacker, arm):
            yield breach("Jam", f"{arm.name} is jammed, and must be cleared first.")
        if waiting := statuses.is_recharging(self.attacker, arm):
            yield breach("Recharge", f"{arm.name} recharges until the end of turn {waiting.last_turn}.")
        if (failure := failure_in(arm.tags)) and failure != Failure(Trouble.JAM):
            yield note("Reliability", f"{arm.name}: {failure}.")
        if arm.shots_left and self.rounds > arm.shots_left:
            yield breach("Ammunition", f"That takes {self.rounds} shots, and {arm.name} has {arm.shots_left}.")
        if self.is_burst and self.rounds > rating:
            yield breach("Burst fire", f"{arm.name} fires {f'bursts of up to {rating}' if rating else 'no bursts'}.")
        if LOADS_EACH_SHOT in arm.tags and arm.capacity > 1 and statuses.fired_this_turn(self.attacker):
            yield note("Actions", f"{arm.name} takes a Simple action to load between shots.")
