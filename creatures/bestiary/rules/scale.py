"""A creature beside a person, in centimetres. The proportions are for the picture alone, and no rule reads them."""

from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from core.rulebook.tables import Row, read_table
from creatures.blocks.rules.block import Block, Plan

PERSON_HEIGHT, PERSON_WIDTH, GAP = 180, 56, 30


@dataclass(frozen=True, slots=True)
class Outline:
    """Its path fills a square of 100. Its length and height are those of one that weighs a kilogram."""

    length: Decimal
    height: Decimal
    path: str


def _outline(row: Row) -> tuple[str, Outline]:
    return row["key"], Outline(Decimal(row["length_cm"]), Decimal(row["height_cm"]), row["path"])


OUTLINES = dict(read_table(Path(__file__).parents[1] / "data" / "outlines.csv", _outline))


@dataclass(frozen=True, slots=True)
class Figure:
    path: str
    x: int
    length: int
    height: int


@dataclass(frozen=True, slots=True)
class Comparison:
    person: Figure
    creature: Figure

    @property
    def width(self) -> int:
        return self.creature.x + self.creature.length

    @property
    def height(self) -> int:
        return max(self.person.height, self.creature.height)


def beside_person(block: Block) -> Comparison:
    """What the block does not measure follows from what it does, or else from its mass."""
    upright = block.anatomy.plan is Plan.LEGGED and block.anatomy.legs == 2
    outline = OUTLINES["upright" if upright else block.anatomy.plan]
    if block.length_cm:
        scale = block.length_cm / outline.length
    elif block.height_cm:
        scale = block.height_cm / outline.height
    else:
        scale = block.mass_kg ** (Decimal(1) / 3)
    length = block.length_cm or max(1, round(scale * outline.length))
    height = block.height_cm or max(1, round(scale * outline.height))
    person = Figure(OUTLINES["upright"].path, 0, PERSON_WIDTH, PERSON_HEIGHT)
    return Comparison(person, Figure(outline.path, PERSON_WIDTH + GAP, length, height))
