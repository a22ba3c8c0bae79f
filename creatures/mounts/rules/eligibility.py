"""Whether a creature suits a duty, reason by reason. It is advice: a GM may field anything."""

from dataclasses import dataclass
from enum import StrEnum

from core.advice import Advice, breach, note
from core.spelling import number
from creatures.blocks.rules.block import Block
from creatures.mounts.rules.conversion import BD_PER_DIE, best_bd, speed

LEAST_SPEED_M, LEAST_SCORE = 5, 10
K9_SIZES = ("small", "medium")


class Duty(StrEnum):
    MOUNT = "mount"
    K9 = "k9"

    @property
    def label(self) -> str:
        return "Mount" if self is Duty.MOUNT else "K9 duty"


@dataclass(frozen=True, slots=True)
class Reason:
    needs: str
    has: str
    met: bool
    required: bool = True


@dataclass(frozen=True, slots=True)
class Eligibility:
    duty: Duty
    reasons: tuple[Reason, ...]

    @property
    def eligible(self) -> bool:
        return all(each.met for each in self.reasons if each.required)

    @property
    def advice(self) -> list[Advice]:
        return [
            (breach if each.required else note)(self.duty.label, f"{each.needs}: not met ({each.has}).")
            for each in self.reasons
            if not each.met
        ]


def as_mount(block: Block) -> Eligibility:
    scores = ((key, block.attributes[key]) for key in ("STR", "BOD"))
    reasons = (
        Reason("Large or bigger", block.size.name, block.size.steps > 0),
        _tame(block),
        Reason(f"Speed over {LEAST_SPEED_M} m", f"{number(speed(block))} m", speed(block) > LEAST_SPEED_M),
        *(Reason(f"{key} {LEAST_SCORE} or more", str(score), score >= LEAST_SCORE) for key, score in scores),
    )
    return Eligibility(Duty.MOUNT, reasons)


def for_k9(block: Block) -> Eligibility:
    reasons = (
        Reason("Small or Medium", block.size.name, block.size.key in K9_SIZES),
        _tame(block),
        Reason(f"Speed {LEAST_SPEED_M} m or more", f"{number(speed(block))} m", speed(block) >= LEAST_SPEED_M),
        Reason(f"BD {BD_PER_DIE} or more", str(best_bd(block)), best_bd(block) >= BD_PER_DIE, required=False),
    )
    return Eligibility(Duty.K9, reasons)


def eligibility(block: Block, duty: Duty) -> Eligibility:
    return as_mount(block) if duty is Duty.MOUNT else for_k9(block)


def likely_duty(block: Block) -> Duty:
    return Duty.MOUNT if block.size.steps > 0 else Duty.K9


def _tame(block: Block) -> Reason:
    tame = block.has("domesticated")
    return Reason("Domesticated", "tame" if tame else "wild", tame)
