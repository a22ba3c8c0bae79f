"""What one blow does to armor and to whoever is inside it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from combat.battlelords.basics.rules.kinds import Location, WeaponType
from combat.battlelords.wounds.rules.house import DEATH_BELOW_ZERO
from core.dice.modifiers import Modifier
from core.dice.percentile import Percentile, PercentileResult
from core.dice.roller import Roller
from core.rulebook.house import HouseRules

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
class Vitals:
    body_points: int
    damage: int = 0
    temporary_damage: int = 0
    unconscious: bool = False
    dead: bool = False

    @property
    def left(self) -> int:
        return self.body_points - self.damage - self.temporary_damage

    @property
    def critical_from(self) -> int:
        """The least damage that is more than a quarter of what is left."""
        return max(0, self.left) // 4 + 1


@dataclass(frozen=True, slots=True)
class Layer:
    """What a piece of armor has left at one location."""

    threshold: int
    absorption: int
    integrity: int


@dataclass(frozen=True, slots=True)
class Stopped:
    """What one layer took of a blow."""

    deflected: int = 0
    absorbed: int = 0
    integrity_lost: int = 0


@dataclass(frozen=True, slots=True)
class Harm:
    after: Vitals
    real: int = 0
    temporary: int = 0
    critical: bool = False
    shock: PercentileResult | None = None


def through_armor(damage: int, layers: Sequence[Layer], integrity_loss: int) -> tuple[int, list[Stopped]]:
    """The damage that reaches the body, and what each layer took. Armor with no Integrity stops nothing."""
    taken = []
    for layer in layers:
        deflected = min(damage, layer.threshold) if layer.integrity else 0
        absorbed = min(damage - deflected, layer.absorption) if layer.integrity else 0
        taken.append(Stopped(deflected, absorbed, min(integrity_loss, layer.integrity) if damage > deflected else 0))
        damage -= deflected + absorbed
    return damage, taken


def system_shock(chance: int) -> Percentile:
    return Percentile("System Shock", (Modifier("System Shock", chance),))


def harm(
    before: Vitals, damage: int, *, temporary: bool, again: bool, shock: Percentile, roller: Roller, house: HouseRules
) -> Harm:
    """`damage` has passed the armor. `again` is for a location that has had a critical in this round."""
    if not damage:
        return Harm(before)
    real = damage // 10 if temporary else damage
    after = replace(before, damage=before.damage + real, temporary_damage=before.temporary_damage + damage - real)
    dead = before.dead or (real > 0 and after.damage - after.body_points >= house[DEATH_BELOW_ZERO])
    critical = not before.dead and (again or damage >= before.critical_from)
    out = before.unconscious or dead or after.left <= 0
    result = shock.roll(roller, "system_shock") if critical and not out else None
    after = replace(after, dead=dead, unconscious=out or bool(result and not result.success))
    return Harm(after, real, damage - real, critical, result)
