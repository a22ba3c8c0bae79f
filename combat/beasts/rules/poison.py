"""Poisons: how a dose gets in, how it is resisted, and what lingers."""

from collections.abc import Iterator
from dataclasses import replace

from characters.gear.rules.book import Damage, DamageType
from characters.health.rules.anatomy import BodyPart
from characters.health.rules.armor import best_plate
from characters.health.rules.blows import Blow, Impact
from characters.health.rules.wounds import Harm, strain, suffer, toll_of
from combat.beasts.rules.contests import attribute_check
from combat.beasts.rules.house import POISON_RESISTED
from combat.encounters.rules import last_turn_of, turns_left
from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.stance import Status
from combat.personal.rules.attacks import IMMOBILE
from core.dice.checks import Check, Result
from core.dice.modifiers import Modifier, nonzero
from core.dice.roller import Roller
from creatures.blocks.rules.block import Block, Manner, Poison, Vector
from creatures.blocks.rules.checks import poison_resistance

POISONED = "poisoned"  # the key of a status
PARALYSIS = 1  # the `value` of an immobility that is a poison's doing
RESISTANCE = 2  # for a person with the trait
# The tags of an Exceptional Attack's blow, which carries no dose besides.
TOXIC, RESISTED, EXCEPTIONAL = "toxic", "resisted", "exceptional"


def toxin_of(block: Block) -> Poison | None:
    """What its spray or its exceptional strike delivers, if that is a poison."""
    if not (special := block.special) or special.manner not in (Manner.SPRAY, Manner.STRIKE):
        return None
    if special.damage is None:
        return block.poison
    return Poison(Vector.CONTACT, special.damage, special.turns) if special.damage.type is DamageType.SPECIAL else None


def on_touch(block: Block, toucher: Fighter) -> Poison | None:
    """Of poisonous skin or quills, unless the hand is armored against it or of the same species."""
    quills = toxin_of(block) if block.special and block.special.manner is Manner.STRIKE else None
    poison = next((each for each in (block.poison, quills) if each and each.vector is Vector.CONTACT), None)
    if poison is None or toucher.is_sealed or (toucher.nature and toucher.nature.name == block.name):
        return None
    return poison if best_plate(toucher.body.armor, BodyPart.HAND, DamageType.MELEE)[1] <= poison.damage.ap else None


def carried_by(impact: Impact, block: Block) -> Poison | None:
    """Any poison enters by a wound. One that works by contact needs only to get past the armor."""
    poison = block.poison
    if poison is None or poison.vector in (Vector.INGESTED, Vector.INHALED):
        return None
    wounded = impact.harm.damage and not impact.blow.damage.subduing
    bar = max(impact.bar, impact.dent.armor.bar_against(DamageType.MELEE) if impact.dent else 0)
    return poison if wounded or (poison.vector is Vector.CONTACT and bar <= poison.damage.ap) else None


def resistance_check(victim: Fighter, damage: Damage) -> Check:
    personal = Modifier("Poison Resistance", RESISTANCE * victim.resists_poison)
    terms = Modifier("Poison's AP", -damage.ap), poison_resistance(victim.nature) if victim.nature else personal
    return replace(attribute_check(victim, "BOD").plus(*terms), label="Resisting poison")


def strength(damage: Damage, victim: Fighter, *, resisted: bool) -> int:
    return damage.bd * victim.health.house[POISON_RESISTED] // 100 if resisted else damage.bd


def weakened(blow: Blow, victim: Fighter) -> Blow:
    """A toxic blow that was resisted."""
    less = Modifier("Resisted", strength(blow.damage, victim, resisted=True) - blow.damage.bd)
    return replace(blow, bonus=nonzero(less), tag=RESISTED)


def lingering(poison: Poison, victim: Fighter, turn: int) -> Iterator[Status]:
    """Doses do not add up: the same or a worse one starts the time over, and a weaker one changes nothing."""
    last_turn, each_turn = last_turn_of(max(1, poison.turns), turn), -(-poison.damage.bd // 2)
    already = victim.stance.status(POISONED)
    if "C" in poison.damage.flags and each_turn >= (already.damage if already else 1):
        yield Status("Poison", POISONED, damage=each_turn, last_turn=last_turn, subdues=poison.damage.subduing)
    if poison.paralyses:
        yield Status("Paralysed", IMMOBILE, PARALYSIS, last_turn=last_turn)


def paralysis(fighter: Fighter) -> list[Status]:
    return [each for each in fighter.stance.every(IMMOBILE) if each.value == PARALYSIS]


def effects_on(fighter: Fighter) -> list[Status]:
    return [*fighter.stance.every(POISONED), *paralysis(fighter)]


def treatment_check(medic: Fighter) -> Check:
    return medic.first_aid.plus(*medic.patience, *medic.penalties)


def remainder(victim: Fighter, status: Status, turn: int) -> Harm:
    """All its remaining turns at once, with no checks."""
    toll, turns = (
        toll_of(victim.health, status.damage, subduing=status.subdues),
        turns_left(status.last_turn, turn) or 0,
    )
    return strain(victim.health, damage=toll.damage * turns, fatigue=toll.fatigue * turns)


def dosed(victim: Fighter, poison: Poison, roller: Roller) -> tuple[Result, Harm]:
    """The check to resist a dose, and what it does at once."""
    result = resistance_check(victim, poison.damage).roll(roller, "poison")
    amount = strength(poison.damage, victim, resisted=result.success)
    return result, suffer(victim.health, amount, roller, subduing=poison.damage.subduing)


def draws_on_store(block: Block) -> bool:
    """Whether its Exceptional Attack is its own poison, dose by dose."""
    return block.poison is not None and toxin_of(block) == block.poison
