"""A shot, from its modifiers to its blow."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from characters.health.rules.blows import Blow
from combat.fighters.rules.stance import Cover
from combat.personal.rules.attacks import Attack, Setup
from core.advice import Advice, breach, note
from core.dice.checks import Result
from core.dice.modifiers import Modifier, nonzero

BANDS = (("Short", 0), ("Medium", -2), ("Long", -4), ("Extreme", -6))
POINT_BLANK_M = 1
PRONE_AT_RANGE = -1
SPREAD_BONUS = 2


@dataclass(frozen=True, kw_only=True)
class ShotSetup(Setup):
    range_m: Decimal | None = None
    cover: Cover = Cover.NONE
    aim: int = 0


@dataclass(frozen=True)
class Shot(Attack[ShotSetup]):
    @property
    def range_band(self) -> Modifier:
        metres, limits = self.setup.range_m, self.arm.ranges
        if metres is None or not limits:
            return Modifier("Short range", 0)
        if metres <= POINT_BLANK_M:
            return Modifier("Point-blank range", 1)
        name, value = BANDS[min(sum(metres > limit for limit in limits), len(BANDS) - 1)]
        return Modifier(f"{name} range", value)

    @property
    def advice(self) -> Iterator[Advice]:
        arm, setup = self.arm, self.setup
        yield from super().advice
        if setup.range_m is not None and arm.ranges and setup.range_m > max(arm.ranges[-1], POINT_BLANK_M):
            yield breach("Range", f"{arm.name} reaches no further than {arm.ranges[-1]} m.")
        if setup.aim > self.attacker.aim_limit:
            yield note("Careful Aim", f"{self.attacker.name} gains at most +{self.attacker.aim_limit} from it.")
        if "A" in arm.damage.flags:
            yield note("Area effect", "Others nearby are hit too, with AP and damage 1 lower for each metre.")
        if "C" in arm.damage.flags:
            yield note("Continuous damage", "A hit goes on hurting in later turns until it is dealt with.")

    def own_terms(self) -> Iterator[Modifier]:
        yield self.range_band
        yield self.setup.cover.modifier
        yield Modifier("Careful Aim", min(self.setup.aim, self.attacker.aim_limit))
        if self.arm.damage.spreads:
            yield Modifier("Splash or blast", SPREAD_BONUS)
        if self.target.stance.prone:
            yield Modifier("Target prone", PRONE_AT_RANGE)

    def blow(self, rolled: Result) -> Blow | None:
        bonus = nonzero(Modifier(f"Margin {rolled.margin}", rolled.margin // 4))
        blow = Blow(self.arm.damage, bonus, angle=self.setup.angle, aimed_at=self.setup.aimed_at)
        return blow if rolled.success else None
