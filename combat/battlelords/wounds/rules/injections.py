"""The two healing injectors, and what they risk."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from combat.battlelords.wounds.rules.hits import Vitals
from combat.battlelords.wounds.rules.house import BRI_ADDICTION
from core.dice.expression import Expression
from core.dice.modifiers import Modifier, nonzero
from core.dice.percentile import Percentile, PercentileResult
from core.dice.roller import Roller
from core.rulebook.house import HouseRules

PARAMEDIC = "Paramedic"
INJECTION_ROLLS = ("revival", "healing", "addiction")
MOST_DOSES = 10
ADDICTION_PER_MBRI = 10
REVIVAL_PER_MBRI = 5
REVIVAL_PER_LEVEL = 2


class Injector(StrEnum):
    BRI = "bri"
    MBRI = "mbri"

    @property
    def label(self) -> str:
        return self.upper()


@dataclass(frozen=True, slots=True)
class Patient:
    vitals: Vitals
    constitution: int
    addicted: bool = False
    recently_injected: bool = False


@dataclass(frozen=True, slots=True)
class Prospect:
    """The rolls that an injection calls for. Those that it does not are None."""

    healing: Expression | None
    revival: Percentile | None
    addiction: Percentile | None


@dataclass(frozen=True, slots=True)
class Cure:
    before: Patient
    after: Patient
    rolled: int | None = None  # the healing dice
    revival: PercentileResult | None = None
    addiction: PercentileResult | None = None

    @property
    def revived(self) -> bool:
        return self.before.vitals.dead and not self.after.vitals.dead

    @property
    def healed(self) -> int:
        return self.after.vitals.left - (0 if self.revived else self.before.vitals.left)

    @property
    def constitution_lost(self) -> int:
        return self.before.constitution - self.after.constitution


def within_30_hours(last: date | None, today: date | None) -> bool:
    """A campaign has dates and no clock, so today and yesterday count."""
    return bool(last and today and 0 <= (today - last).days <= 1)


def prospect_of(patient: Patient, injector: Injector, doses: int, paramedic: int, house: HouseRules) -> Prospect:
    dead = patient.vitals.dead
    if injector is Injector.BRI:
        repeats = doses if patient.recently_injected else doses - 1
        risk = Modifier(f"{repeats} BRI after another injection (house value)", repeats * house[BRI_ADDICTION])
        return Prospect(None, None, None) if dead else Prospect(Expression(doses, 8), None, _addiction(patient, risk))
    revival = nonzero(
        Modifier(f"{doses} MBRI", doses * REVIVAL_PER_MBRI),
        Modifier(f"{PARAMEDIC} {paramedic}", paramedic * REVIVAL_PER_LEVEL),
    )
    return Prospect(
        Expression(3 * doses, 6),
        Percentile("Revival", revival) if dead else None,
        _addiction(patient, Modifier(f"{doses} MBRI", doses * ADDICTION_PER_MBRI)),
    )


def cure(patient: Patient, prospect: Prospect, roller: Roller) -> Cure:
    """The revived begin again from 0 Body Points, unconscious and short of a tenth of their Constitution."""
    revival = prospect.revival.roll(roller, "revival") if prospect.revival else None
    if prospect.healing is None or (revival and not revival.success):
        return Cure(patient, patient, revival=revival)
    vitals, constitution = patient.vitals, patient.constitution
    if revival:
        vitals = Vitals(vitals.body_points, damage=vitals.body_points, unconscious=True)
        constitution -= (constitution + 5) // 10  # to the nearest point
    rolled = roller.sum_of("healing", prospect.healing)
    addiction = prospect.addiction.roll(roller, "addiction") if prospect.addiction else None
    addicted = patient.addicted or bool(addiction and addiction.success)
    return Cure(patient, Patient(_healed(vitals, rolled), constitution, addicted, True), rolled, revival, addiction)


def _addiction(patient: Patient, risk: Modifier) -> Percentile | None:
    return Percentile("Addiction", (risk,)) if risk.value and not patient.addicted else None


def _healed(vitals: Vitals, points: int) -> Vitals:
    """Real damage goes first."""
    real = min(points, vitals.damage)
    temporary = min(points - real, vitals.temporary_damage)
    return replace(vitals, damage=vitals.damage - real, temporary_damage=vitals.temporary_damage - temporary)
