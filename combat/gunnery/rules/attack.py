"""One attack, shot or blow alike: what a throw does, the exact odds, and rolling it."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from combat.battles.rules.harm import Hurt, Pick
from combat.designs.rules.blueprint import Kind
from combat.designs.rules.record import Location
from combat.gunnery.rules import locations
from combat.gunnery.rules.clusters import Payload, landing
from combat.gunnery.rules.criticals import CriticalRoll, roll_critical
from combat.gunnery.rules.locations import FATES, Fate, MechTable
from combat.gunnery.rules.throw import DAMAGE_CODES, EVERY_THROW, PENETRATION, Band, Throw
from combat.machines.rules.condition import Condition
from core.dice.modifiers import Explained
from core.dice.roller import Roller

COLOURS = ("white", "blue", "red")
ROLLS = (*COLOURS, "cluster", "critical", "critical_again")


@dataclass(frozen=True, slots=True)
class Impact:
    """Where a throw that hits lands, and whether it gets through."""

    rolled: Location
    location: Location
    penetration: int | None  # None for a bounce
    thickness: int
    fate: Fate | None  # only if it penetrates

    @property
    def penetrates(self) -> bool:
        return self.penetration is not None and self.penetration >= self.thickness


@dataclass(frozen=True, slots=True)
class Odds:
    hit: Fraction
    penetrate: Fraction  # to hit and to get through
    destroy: Fraction  # by the red die alone
    damage: Fraction  # to expect, misses included


@dataclass(frozen=True, slots=True)
class Outcome:
    throw: Throw
    impact: Impact | None = None  # None for a miss
    cluster_roll: int | None = None
    landed: int = 0
    base: int = 0  # the damage before the white die
    damage: int = 0
    criticals: tuple[CriticalRoll, ...] = ()

    def hurt(self, cause: str, *, close: bool = False) -> Hurt | None:
        """What is to land when the phase ends. Nothing is picked from a location that is destroyed outright."""
        if not (self.impact and self.impact.penetrates):
            return None
        results, fate = [roll.result for roll in self.criticals], self.impact.fate
        destroys = fate is Fate.DESTROYED or any(result.destroys for result in results)
        picks = () if destroys else tuple(Pick(picker) for result in results for picker in result.picks)
        return Hurt(cause, self.impact.location, self.damage, picks, destroys, fate is Fate.SHAKEN, close)


@dataclass(frozen=True)
class Attack:
    name: str
    tn: Explained
    band: Band
    payload: Payload
    target: Condition
    from_rear: bool = False
    share: Fraction = Fraction(1)  # of the damage, which the target's shelter lets through
    table: MechTable = locations.anywhere
    hurts_the_shaken: bool = True

    def impact(self, throw: Throw) -> Impact:
        kind = self.target.blueprint.kind
        rolled = locations.rolled(throw, kind, self.table)
        location = locations.struck(rolled, self.target, from_rear=self.from_rear)
        plate, penetration = self.target.plates.get(location), PENETRATION[self.band].get(throw.blue)
        thickness = plate.thickness if plate else 0
        through = penetration is not None and penetration >= thickness
        return Impact(rolled, location, penetration, thickness, FATES[kind].get(throw.red) if through else None)

    def damage(self, base: int, white: int, fate: Fate | None) -> int:
        """The white die, then the red, then shelter, each rounded down."""
        if fate is Fate.SHAKEN and not self.hurts_the_shaken:
            return 0
        return int(DAMAGE_CODES[white].of(base) * (2 if fate is Fate.DOUBLED else 1) * self.share)

    @cached_property
    def odds(self) -> Odds:
        needed, spread = self.tn.value, self.payload.spread
        hits = [throw for throw in EVERY_THROW if throw.total >= needed]
        through = Counter((throw.white, impact.fate) for throw in hits if (impact := self.impact(throw)).penetrates)
        damage = sum(
            ways * chance * self.damage(base, white, fate)
            for (white, fate), ways in through.items()
            for base, chance in spread.items()
        )
        destroying = sum(ways for (_, fate), ways in through.items() if fate is Fate.DESTROYED)
        return Odds(*(Fraction(ways, len(EVERY_THROW)) for ways in (len(hits), through.total(), destroying, damage)))

    def roll(self, roller: Roller) -> Outcome:
        throw = Throw(*(roller.single(colour) for colour in COLOURS))
        if throw.total < self.tn.value:
            return Outcome(throw)
        if not (impact := self.impact(throw)).penetrates:
            return Outcome(throw, impact)
        cluster_roll = roller.roll("cluster").total if self.payload.scatters else None
        landed = landing(self.payload.count, cluster_roll) if cluster_roll else self.payload.count
        base = landed * self.payload.each
        has_insides = self.target.blueprint.kind is not Kind.INFANTRY and impact.fate is not Fate.DESTROYED
        rolls = DAMAGE_CODES[throw.white].critical_rolls if has_insides else 0
        criticals = tuple(roll_critical(roller) for _ in range(rolls))
        damage = self.damage(base, throw.white, impact.fate)
        return Outcome(throw, impact, cluster_roll, landed, base, damage, criticals)
