"""The critical die, and what a player may spend a critical on."""

from dataclasses import dataclass

from combat.battles.rules import wreckage
from combat.battles.rules.harm import Picker
from combat.designs.rules.parts import Part
from combat.machines.rules.condition import Condition, Loss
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


@dataclass(frozen=True, slots=True)
class CriticalRoll:
    faces: tuple[int, ...]  # two after a 6

    @property
    def result(self) -> CriticalResult:
        return (SECOND_DIE if len(self.faces) > 1 else FIRST_DIE)[self.faces[-1]]


def roll_critical(roller: Roller) -> CriticalRoll:
    face = roller.single("critical")
    return CriticalRoll((face, roller.single("critical_again")) if face == ROLL_AGAIN else (face,))


def consequence(target: Condition, part: Part) -> str:
    """What a picker should know beyond the part's name."""
    if wreckage.is_fatal(target, part):
        return "destroys the unit"
    if damage := wreckage.blast(target, part):
        return f"explodes for {damage}"
    if part.hits_to_wreck > 1:
        return f"hit {target.lost(Loss.CRITICAL, part.key) + 1} of {part.hits_to_wreck}"
    return ""
