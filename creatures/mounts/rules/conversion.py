"""One creature at the scale of Total Warfare."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from enum import StrEnum
from fractions import Fraction
from math import ceil
from pathlib import Path

from core.rulebook.tables import Row, read_table
from creatures.blocks.rules.block import Block
from creatures.blocks.rules.book import SIZES

HUNDREDTH = Decimal("0.01")
KG_PER_TON = 1000
MP_PER_METRE = Fraction(3, 2) / 30
BD_PER_DIE, DICE_PER_POINT, BAR_PER_DIVISOR = 3, 3, 9


class Motive(StrEnum):
    GROUND = "Ground"
    SUBMARINE = "Submarine"
    VTOL = "VTOL"


@dataclass(frozen=True, slots=True)
class MountSize:
    size: str
    riders: int
    per_platoon: int
    to_hit: int
    divisor: int
    support_weapons: int  # on each creature
    building_mp: int
    building_cf: int
    buildings_as: str  # the unit whose rules it follows in place of those two
    stacks_as: str
    swarm_attack: bool
    leg_attack: bool


def _mount_size(row: Row) -> MountSize:
    return MountSize(
        size=SIZES[row["size"]].key,
        riders=row.integer("riders"),
        per_platoon=row.integer("per_platoon"),
        to_hit=row.integer("to_hit"),
        divisor=row.integer("divisor"),
        support_weapons=row.integer("support_weapons"),
        building_mp=row.integer("building_mp", 0),
        building_cf=row.integer("building_cf", 0),
        buildings_as=row["buildings_as"],
        stacks_as=row["stacks_as"],
        swarm_attack=row.flag("swarm_attack"),
        leg_attack=row.flag("leg_attack"),
    )


MOUNT_SIZES = {each.size: each for each in read_table(Path(__file__).parents[1] / "data/mount_sizes.csv", _mount_size)}


def mount_size(block: Block) -> MountSize:
    """One that is too small for the table, and is ridden all the same, counts as Large."""
    return MOUNT_SIZES.get(block.size.key, MOUNT_SIZES["large"])


def speeds(block: Block) -> dict[Motive, Decimal]:
    """Metres in a turn, for each way in which it moves. One with no run or flank speed has its slower one."""
    own = block.speeds
    found = {Motive.GROUND: own.run or own.walk, Motive.SUBMARINE: own.flank or own.cruise, Motive.VTOL: own.fly}
    return {motive: metres for motive, metres in found.items() if metres}


def primary_motive(block: Block) -> Motive:
    known = speeds(block)
    return max(known, key=known.__getitem__, default=Motive.GROUND)


def speed(block: Block, motive: Motive | None = None) -> Decimal:
    return speeds(block).get(motive or primary_motive(block), Decimal(0))


def movement_points(metres: Decimal) -> int:
    return ceil(Fraction(metres) * MP_PER_METRE)


def tons(mass_kg: Decimal) -> Decimal:
    return (mass_kg / KG_PER_TON).quantize(HUNDREDTH, ROUND_HALF_UP)


def best_bd(block: Block) -> int:
    special = block.special.damage if block.special else None
    return max(block.attack.bd, special.bd if special else 0)


def infantry_dice(block: Block) -> int:
    return best_bd(block) // BD_PER_DIE


def armor_points(block: Block) -> int:
    return -(-infantry_dice(block) // DICE_PER_POINT)


def armor_divisor(block: Block) -> int:
    """Its BAR against melee does not count."""
    return sum(block.bar[1:]) // BAR_PER_DIVISOR


def turns_submerged(block: Block) -> int | None:
    return None if block.anatomy.gills else -(-block.attributes["BOD"] // 2)
