"""Which special attacks a creature has."""

from collections.abc import Iterator
from enum import StrEnum

from characters.sheet.rules import Gait
from combat.fighters.rules.fighter import Fighter
from combat.movement.rules.gaits import rate_of, usual_gaits
from core.advice import Advice, breach
from core.errors import Invalid
from creatures.blocks.rules.block import Block, Form, Manner

RUN_UP_M = 6
JAWS = ("bite", "fang", "teeth")


class Feat(StrEnum):
    """Each is also the `type` of its action."""

    BLOOD_SUCK = "blood_suck"
    BITE_GRIP = "bite_grip"
    RAM = "ram"
    CONSTRICT = "constrict"
    SPRAY = "spray"
    EXCEPTIONAL_ATTACK = "exceptional_attack"
    TRAP = "trap"
    TRAMPLE = "trample"

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


BY_MANNER = {
    Manner.STRIKE: Feat.EXCEPTIONAL_ATTACK,
    Manner.SPRAY: Feat.SPRAY,
    Manner.CONSTRICT: Feat.CONSTRICT,
    Manner.TRAP: Feat.TRAP,
    Manner.TRAMPLE: Feat.TRAMPLE,
}


def nature_of(fighter: Fighter) -> Block:
    if fighter.nature is None:
        raise Invalid(f"That is a creature's attack, and {fighter.name} is no creature.", field="actor")
    return fighter.nature


def charging_gaits(fighter: Fighter) -> list[Gait]:
    return [gait for gait in usual_gaits(fighter) if gait.counts_as is not Gait.WALK] or [Gait.RUN]


def feats_of(fighter: Fighter) -> set[Feat]:
    if (block := fighter.nature) is None:
        return set()
    adaptations = " ".join(each.detail for each in block.traits if each.key == "offensive-adaptation").casefold()
    animal = block.form is Form.ANIMAL
    has = {
        Feat.BLOOD_SUCK: block.has("blood-sucker"),
        Feat.BITE_GRIP: animal and any(word in adaptations for word in JAWS),
        Feat.RAM: animal and any(rate_of(fighter, gait) >= RUN_UP_M for gait in charging_gaits(fighter)),
        Feat.TRAMPLE: block.form is Form.PLANT and bool(block.speeds.walk),
    }
    return {feat for feat in has if has[feat]} | ({BY_MANNER[block.special.manner]} if block.special else set())


def lacking(fighter: Fighter, feat: Feat) -> Iterator[Advice]:
    if feat not in feats_of(fighter):
        yield breach(feat.label, f"{fighter.name} has no such attack.")
