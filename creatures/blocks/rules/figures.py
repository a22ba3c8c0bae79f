"""What the book's formulas make of a creature's attributes, size, traits and skills."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal

from characters.gear.rules.book import Damage, DamageType
from core.dice.modifiers import Explained, Modifier, explained
from core.rulebook.tables import read_table
from creatures.blocks.rules.block import Block
from creatures.blocks.rules.book import ADAPTATIONS, DATA, Adaptation, Size

STR_PER_DAMAGE = 4
LEAST_BOD_FOR_MASS = Decimal("0.01")
RUNNING_M = 10
FLIGHT_PER_RFL, FLIGHT_PER_BOD = 70, 20
MOST_CAMOUFLAGE = 5
# By the trait's level. The third is the designer's to choose, and starts as the book's thermal kind.
CAMOUFLAGE = ((0, 0, 0), (0, 0, 3), (0, 0, 5), (0, 5, 0))
RANGE_BRACKETS = (1, 2, 3, 4)


@dataclass(frozen=True, slots=True)
class Hide:
    example: str
    bar: tuple[int, ...]


HIDES = tuple(read_table(DATA / "armor.csv", lambda row: Hide(row["example"], tuple(map(int, row.split("bar", "/"))))))


def adaptation_of(block: Block) -> Adaptation | None:
    return next((ADAPTATIONS.get(each.detail) for each in block.traits if each.key == "offensive-adaptation"), None)


def penetration(block: Block) -> Explained:
    weapon = adaptation_of(block)
    own = Modifier(weapon.name, weapon.ap) if weapon else Modifier("No natural weapon", 0)
    return explained(own, _bulk(block.size))


def base_damage(block: Block) -> Explained:
    strength, weapon = block.attributes["STR"], adaptation_of(block)
    muscle = Modifier(f"STR {strength} ÷ {STR_PER_DAMAGE}, rounded up", -(-strength // STR_PER_DAMAGE))
    return explained(muscle, *([Modifier(weapon.name, weapon.bd)] if weapon else []), _bulk(block.size))


def _bulk(size: Size) -> Modifier:
    return Modifier("Size classes above Medium", max(0, size.steps))


def top_attack(block: Block) -> Damage:
    """It only tires its victim, unless the creature has an Offensive Adaptation."""
    flags = "" if block.has("offensive-adaptation") else "D"
    return Damage(penetration(block).value, DamageType.MELEE, base_damage(block).value, flags)


def top_mass(block: Block) -> Decimal:
    return max(Decimal(block.attributes["BOD"]), LEAST_BOD_FOR_MASS) * block.size.mass_factor


def hide(block: Block) -> Hide:
    return HIDES[block.level("armor")]


def spray_ranges(size: Size) -> tuple[int, ...]:
    """Metres, from short to extreme."""
    return tuple(bracket * max(1, size.modifier) for bracket in RANGE_BRACKETS)


def walk(block: Block) -> Explained:
    """Also a swimmer's cruise."""
    return Explained(tuple(Modifier(key, block.attributes[key]) for key in ("STR", "RFL")))


def run(block: Block) -> Explained:
    return _hurried(block, "running", "Running")


def flank(block: Block) -> Explained:
    return _hurried(block, "swimming", "Swimming")


def _hurried(block: Block, skill_key: str, skill_name: str) -> Explained:
    skill = Modifier(f"{skill_name} skill", block.skills.get(skill_key, 0))
    return explained(*walk(block).terms, Modifier("Full effort", RUNNING_M), skill)


def sprint(block: Block) -> Explained:
    metres = run(block).value
    return explained(Modifier(f"Twice a run of {metres}", 2 * metres))


def flight(block: Block) -> Explained:
    reflexes, body, level = block.attributes["RFL"], block.attributes["BOD"], block.level("flight")
    lift = FLIGHT_PER_RFL * reflexes - FLIGHT_PER_BOD * body
    return explained(
        Modifier(f"{FLIGHT_PER_RFL} × RFL {reflexes}", FLIGHT_PER_RFL * reflexes),
        Modifier(f"{FLIGHT_PER_BOD} × BOD {body}", -FLIGHT_PER_BOD * body),
        Modifier("Never below 0", -lift) if lift < 0 else Modifier(f"× Flight {level}", lift * (level - 1)),
    )


SPEEDS: dict[str, Callable[[Block], Explained]] = {
    "walk": walk,
    "run": run,
    "sprint": sprint,
    "cruise": walk,
    "flank": flank,
    "fly": flight,
}
