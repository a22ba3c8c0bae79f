"""The critical die, and what a player may spend a critical on."""

from collections.abc import Sequence
from dataclasses import dataclass

from combat.battles.rules.harm import Picker
from combat.designs.rules.blueprint import Role
from combat.designs.rules.parts import Part, System
from combat.designs.rules.record import Location
from combat.machines.rules.condition import VITAL_SYSTEMS, Condition, Loss
from core.dice.roller import Roller

ROLL_AGAIN = 6


@dataclass(frozen=True, slots=True)
class CriticalResult:
    name: str
    picks: tuple[Picker, ...] = ()
    destroys: bool = False


NONE = CriticalResult("no critical")
FIRERS_ONE = CriticalResult("one critical, the attacker's pick", (Picker.FIRER,))
FIRERS_TWO = CriticalResult("two criticals, the attacker's picks", (Picker.FIRER, Picker.FIRER))
DESTROYED = CriticalResult("the location is destroyed", destroys=True)
FIRST_DIE = {
    **dict.fromkeys((1, 2, 3), NONE),
    4: CriticalResult("one critical, the target's pick", (Picker.TARGET,)),
    5: FIRERS_ONE,
}
SECOND_DIE = {1: FIRERS_ONE, 2: FIRERS_ONE, 3: FIRERS_TWO, 4: FIRERS_TWO, 5: DESTROYED, 6: DESTROYED}

# A rough order of harm for picking on a player's behalf, on the scale of a weapon's damage.
SYSTEM_WORTH = {System.GYRO: 18, System.ENGINE: 16, System.HIP: 14, System.SENSORS: 12, System.DRIVE: 10}
LESSER_SYSTEM, SPARE_FITTING, CRIPPLING, FATAL = 3, 1, 60, 1000


@dataclass(frozen=True, slots=True)
class CriticalRoll:
    faces: tuple[int, ...]  # two after a 6

    @property
    def result(self) -> CriticalResult:
        return (SECOND_DIE if len(self.faces) > 1 else FIRST_DIE)[self.faces[-1]]


def roll_critical(roller: Roller) -> CriticalRoll:
    face = roller.single("critical")
    return CriticalRoll((face, roller.single("critical_again")) if face == ROLL_AGAIN else (face,))


def choices(target: Condition, location: Location) -> list[Part]:
    """What can still be hurt there. The rear shares the torso's list."""
    inside = Location.TORSO if location is Location.REAR else location
    return [
        part
        for part in target.parts.values()
        if part.location is inside and target.lost(Loss.CRITICAL, part.key) < part.hits_to_wreck
    ]


def blast(target: Condition, part: Part) -> int:
    """The damage of a bin that is hit: every shot left in it. Gauss slugs are inert."""
    fitting = part.fitting
    if not (fitting and fitting.role is Role.AMMUNITION and (weapon := fitting.weapon)) or "gauss" in weapon.key:
        return 0
    return target.shots_in(part) * weapon.full_damage


def best_pick(target: Condition, parts: Sequence[Part], picker: Picker) -> Part:
    """The worst for the target if the pick is the attacker's, and the least bad if it is its own."""
    return (max if picker is Picker.FIRER else min)(parts, key=lambda part: _worth(target, part))


def consequence(target: Condition, part: Part) -> str:
    """What a picker should know beyond the part's name."""
    if is_fatal(target, part):
        return "destroys the unit"
    if damage := blast(target, part):
        return f"explodes for {damage}"
    if part.hits_to_wreck > 1:
        return f"hit {target.lost(Loss.CRITICAL, part.key) + 1} of {part.hits_to_wreck}"
    return ""


def is_fatal(target: Condition, part: Part) -> bool:
    return part.system in VITAL_SYSTEMS and _is_last_hit(target, part)


def _is_last_hit(target: Condition, part: Part) -> bool:
    return target.lost(Loss.CRITICAL, part.key) + 1 >= part.hits_to_wreck


def _worth(target: Condition, part: Part) -> int:
    if is_fatal(target, part):
        return FATAL
    if part.system in (System.GYRO, System.SENSORS) and _is_last_hit(target, part):
        return CRIPPLING
    if part.system:
        return SYSTEM_WORTH.get(part.system, LESSER_SYSTEM)
    if part.fitting and part.fitting.role is Role.WEAPON and part.fitting.weapon:
        return LESSER_SYSTEM + part.fitting.weapon.full_damage
    if part.fitting and part.fitting.role in (Role.HEAT_SINK, Role.JUMP_JET):
        return SPARE_FITTING
    return min(blast(target, part), FATAL - 1)
