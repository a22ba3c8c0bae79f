"""What one blow does to armor and to whoever is inside it."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from combat.battlelords.basics.rules.kinds import Location, WeaponType
from combat.battlelords.basics.rules.values import DEATH_BELOW_ZERO
from combat.battlelords.charts.rules.charts import Charts
from combat.battlelords.fighters.rules.chances import system_shock
from combat.battlelords.fighters.rules.fighter import Cover, Critical, Fighter
from core.dice.percentile import HUNDRED, PercentileResult
from core.dice.roller import Roller

HIT_ROLLS = ("location", "critical", "system_shock")


@dataclass(frozen=True, slots=True)
class Blow:
    damage: int
    location: Location | None = None  # None is rolled
    weapon_type: WeaponType = WeaponType.OTHER
    integrity_loss: int | None = None  # None goes by the weapon's type
    temporary: bool = False  # unarmed
    ignores_armor: bool = False  # a matrix, against which armor has only its survival roll
    cause: str = ""


@dataclass(frozen=True, slots=True)
class Stopped:
    """What the armor took of a blow."""

    deflected: int = 0
    absorbed: int = 0
    integrity_lost: int = 0


@dataclass(frozen=True, slots=True)
class Harm:
    blow: Blow
    location: Location
    cover: Cover | None  # as it was
    stopped: Stopped
    before: Fighter
    after: Fighter  # but for its armor and its criticals
    critical: Critical | None = None
    shock: PercentileResult | None = None

    @property
    def real(self) -> int:
        return self.after.damage - self.before.damage

    @property
    def temporary(self) -> int:
        return self.after.temporary_damage - self.before.temporary_damage

    @property
    def killed(self) -> bool:
        return self.after.dead and not self.before.dead

    @property
    def knocked_out(self) -> bool:
        return self.after.unconscious and not (self.before.unconscious or self.after.dead)


def critical_from(fighter: Fighter) -> int:
    """The least damage that is more than a quarter of its current Body Points."""
    return max(0, fighter.body_points_left) // 4 + 1


def is_spent(fighter: Fighter) -> bool:
    """Whether real and temporary damage together leave it nothing to stay conscious with."""
    return fighter.temporary_damage >= fighter.body_points_left


def stopped_by(cover: Cover | None, damage: int, integrity_loss: int) -> Stopped:
    if cover is None or not cover.integrity:
        return Stopped()
    if damage <= cover.threshold:
        return Stopped(damage)
    absorbed = min(damage - cover.threshold, cover.absorption)
    return Stopped(cover.threshold, absorbed, min(integrity_loss, cover.integrity))


def harm(fighter: Fighter, blow: Blow, charts: Charts, roller: Roller, struck: Collection[Location] = ()) -> Harm:
    """`struck` holds the locations that have had a critical in this round."""
    location = blow.location or charts.location(roller.several("location", 1, HUNDRED).total)
    cover = None if blow.ignores_armor else fighter.cover(location)
    damage = max(0, blow.damage)
    stopped = stopped_by(cover, damage, charts.integrity_loss(blow.weapon_type, blow.integrity_loss))
    damage -= stopped.deflected + stopped.absorbed
    after = _damaged(fighter, damage, blow.temporary, charts.house[DEATH_BELOW_ZERO]) if damage else fighter
    if fighter.dead or not damage or (damage < critical_from(fighter) and location not in struck):
        return Harm(blow, location, cover, stopped, fighter, after)
    effect = charts.critical(location, roller.several("critical", 1, HUNDRED).total)
    shock = None if after.unconscious else system_shock(fighter).roll(roller, "system_shock")
    after = replace(after, unconscious=not (shock and shock.success))
    return Harm(blow, location, cover, stopped, fighter, after, Critical(location, effect.text, effect.penalty), shock)


def _damaged(fighter: Fighter, damage: int, temporary: bool, death_below_zero: int) -> Fighter:
    """The tenth is of all the blows together, or bare hands, which seldom do 10 at once, would never do real harm."""
    real, odd = divmod(fighter.odd_blows + damage, 10) if temporary else (damage, fighter.odd_blows)
    after = replace(
        fighter, damage=fighter.damage + real, temporary_damage=fighter.temporary_damage + damage - real, odd_blows=odd
    )
    dead = fighter.dead or (real > 0 and after.body_points_left <= -death_below_zero)
    return replace(after, dead=dead, unconscious=fighter.unconscious or dead or is_spent(after))
