"""The chance of an attack, and what stands in its way."""

from dataclasses import dataclass
from enum import StrEnum

from combat.battlelords.basics.rules.kinds import Hazard, Location, WeaponType
from combat.battlelords.basics.rules.values import UNARMED_DIE
from combat.battlelords.charts.rules.charts import Charts
from combat.battlelords.charts.rules.layouts import Fault
from combat.battlelords.fighters.rules import chances
from combat.battlelords.fighters.rules.fighter import Fighter, Weapon
from combat.battlelords.fights.rules.orders import Deed
from core.dice.expression import Expression
from core.dice.modifiers import Modifier, Modifiers
from core.dice.percentile import Percentile
from core.dice.roller import Roller
from core.rulebook.house import HouseRules

SNAP_PENALTY = -40
ROLLS = ("attack", "rounds", "damage", "malfunction", "void", "survival")


class Aim(StrEnum):
    HELD = "Aimed"
    NONE = "Snap shot"
    CHANGED = "Changed target"


@dataclass(frozen=True, slots=True)
class Attack:
    deed: Deed
    fighter: Fighter
    weapon: Weapon
    metres: int
    aim: Aim = Aim.HELD
    called: Location | None = None
    parry: int = 0
    others: Modifiers = ()

    @property
    def obstacle(self) -> str:
        if self.weapon.fault:
            return f"{self.weapon.name} does not work ({self.weapon.fault})"
        if self.deed.fires and self.weapon.rounds == 0:
            return f"{self.weapon.name} is empty"
        return "" if self._base else f"{self.weapon.name} does not reach {self.metres} m"

    @property
    def rounds_fired(self) -> int:
        wanted = self.weapon.rate_of_fire if self.deed in (Deed.BURST, Deed.AUTOMATIC) else 1
        return wanted if self.weapon.rounds is None or not self.deed.fires else min(wanted, self.weapon.rounds)

    def check(self, charts: Charts) -> Percentile | None:
        if self.obstacle or not (check := self._base):
            return None
        if self.deed.fires and self.aim is not Aim.HELD:
            check = check.plus(Modifier(self.aim.value, SNAP_PENALTY))
        if self.deed is Deed.BURST:
            check = check.plus(Modifier("Burst", charts.burst_penalty(self.weapon.type)))
        if self.deed is Deed.AUTOMATIC:
            check = check.plus(Modifier("Automatic fire", charts.automatic_penalty(self.weapon.type)))
        if self.called:
            check = check.plus(Modifier(f"Called shot: {self.called.label.lower()}", charts.called_shot(self.called)))
        return check.plus(Modifier("Parry", -self.parry), *self.others)

    def rounds_landing(self, roller: Roller) -> int:
        """After a hit."""
        return roller.several("rounds", 1, self.rounds_fired).total if self.rounds_fired > 1 else 1

    @property
    def _base(self) -> Percentile | None:
        bracket = chances.bracket_at(self.metres)
        return chances.attack(self.fighter, self.weapon, bracket) if bracket else None


def parry_of(defender: Fighter, weapon: Weapon | None) -> int:
    return defender.parry_bonus + ((weapon.parry or 0) if weapon and not weapon.fault else 0)


def bare_hands(house: HouseRules) -> Weapon:
    reach = (chances.UNARMED_BASE, *(None for _ in chances.BRACKET_ENDS[1:]))
    damage = Expression(1, house[UNARMED_DIE])
    return Weapon(None, "Unarmed", WeaponType.HAND, chances.UNARMED_SKILL, reach, damage, integrity_reduction=0)


def after_reloading(fault: str) -> str:
    """It clears a jam, and mends nothing."""
    return fault if fault.lower().startswith(Fault.BROKEN) else ""


def reaches(range_m: int, metres: int) -> bool:
    """A range of 0 is touch, which goes as far as a blow does."""
    return metres <= (range_m or chances.BRACKET_ENDS[0])


def resistance(target: Fighter, hazard: Hazard) -> Percentile:
    """The best of the body's survival roll and those of the armor that it wears."""
    suits = () if hazard is Hazard.MENTAL else (piece for piece in target.worn if not piece.ruined)
    checks = (chances.survival(target, hazard), *(chances.armor_survival(piece, hazard) for piece in suits))
    return max(checks, key=lambda check: check.needs)


def voiding(charts: Charts) -> Percentile:
    return Percentile("Voiding", (Modifier("House value", charts.void_chance),))
