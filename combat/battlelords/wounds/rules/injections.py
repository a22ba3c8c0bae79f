"""The two healing injectors, and what they risk."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from combat.battlelords.basics.rules.values import BRI_ADDICTION
from combat.battlelords.fighters.rules.fighter import Fighter
from core.advice import Advice, breach, note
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
class Prospect:
    """The rolls that an injection calls for. Those that it does not are None."""

    healing: Expression | None = None
    revival: Percentile | None = None
    addiction: Percentile | None = None
    advice: tuple[Advice, ...] = ()


@dataclass(frozen=True, slots=True)
class Cure:
    before: Fighter
    after: Fighter
    rolled: int | None = None  # the healing dice
    healed: int = 0
    revival: PercentileResult | None = None
    addiction: PercentileResult | None = None

    @property
    def revived(self) -> bool:
        return self.before.dead and not self.after.dead

    @property
    def constitution_lost(self) -> int:
        return self.before.constitution - self.after.constitution


def within_30_hours(last: date | None, today: date) -> bool:
    """A campaign has dates and no clock, so today and yesterday count."""
    return last is not None and 0 <= (today - last).days <= 1


def objections(medic: Fighter) -> tuple[Advice, ...]:
    if not (medic.dead or medic.unconscious):
        return ()
    state = "dead" if medic.dead else "unconscious"
    return (breach("Injections", f"{medic.name} is {state}. Give it from another fighter’s page."),)


def prospect_of(
    patient: Fighter, injector: Injector, house: HouseRules, *, doses: int, paramedic: int, repeated: bool
) -> Prospect:
    """`repeated` is for a patient who has had an injection within 30 hours."""
    if injector is Injector.BRI:
        if patient.dead:
            return Prospect(advice=(note("BRI", "It does nothing for the dead. Only an MBRI can revive."),))
        repeats = doses if repeated else doses - 1
        healing = Expression(doses, 8)
        risk = Modifier(f"{repeats} repeated within 30 hours (house value)", repeats * house[BRI_ADDICTION])
    else:
        healing = Expression(3 * doses, 6)
        risk = Modifier(f"{doses} MBRI", doses * ADDICTION_PER_MBRI)
    revival = nonzero(
        Modifier(f"{doses} MBRI", doses * REVIVAL_PER_MBRI),
        Modifier(f"{PARAMEDIC} {paramedic}", paramedic * REVIVAL_PER_LEVEL),
    )
    worse = note(injector.label, "It heals no critical wound, and may make one worse. The GM decides how.")
    return Prospect(
        healing,
        Percentile("Revival", revival) if patient.dead else None,
        Percentile("Addiction", (risk,)) if risk.value and not patient.addicted else None,
        (worse,) if any(not each.treated for each in patient.criticals) else (),
    )


def cure(patient: Fighter, prospect: Prospect, roller: Roller) -> Cure:
    """It heals real damage first, then temporary damage."""
    revival = prospect.revival.roll(roller, "revival") if prospect.revival else None
    if prospect.healing is None or (revival and not revival.success):
        return Cure(patient, patient, revival=revival)
    living = _revived(patient) if revival else patient
    rolled = roller.sum_of("healing", prospect.healing)
    real = min(rolled, living.damage)
    temporary = min(rolled - real, living.temporary_damage)
    addiction = prospect.addiction.roll(roller, "addiction") if prospect.addiction else None
    after = replace(
        living,
        damage=living.damage - real,
        temporary_damage=living.temporary_damage - temporary,
        addicted=patient.addicted or bool(addiction and addiction.success),
    )
    return Cure(patient, after, rolled, real + temporary, revival, addiction)


def _revived(patient: Fighter) -> Fighter:
    """At 0 Body Points and unconscious. The tenth of Constitution is rounded to the nearest point."""
    constitution = patient.constitution - (patient.constitution + 5) // 10
    return replace(
        patient, dead=False, unconscious=True, damage=patient.body_points, temporary_damage=0, constitution=constitution
    )
