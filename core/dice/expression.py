"""Dice of any size, as other games write them."""

import re
from dataclasses import dataclass
from typing import Self

from core.errors import Invalid

LONGEST = 16
MOST_DICE = 100
MOST_SIDES = 1000
_WRITTEN = re.compile(r"([0-9]{0,3})d([0-9]{1,4})([+-][0-9]{1,4})?")


@dataclass(frozen=True, slots=True)
class Expression:
    count: int
    sides: int
    plus: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        found = _WRITTEN.fullmatch("".join(text.split()).lower().replace("\N{MINUS SIGN}", "-"))
        if not found:
            raise Invalid("Write dice as in “d8”, “2d4” or “3d6+2”.")
        dice = cls(int(found[1] or 1), int(found[2]), int(found[3] or 0))
        if not (1 <= dice.count <= MOST_DICE and 1 <= dice.sides <= MOST_SIDES):
            raise Invalid(f"Use 1 to {MOST_DICE} dice, with 1 to {MOST_SIDES:,} sides.")
        return dice

    def __str__(self) -> str:
        return f"{self.count if self.count > 1 else ''}d{self.sides}{f'{self.plus:+}' if self.plus else ''}"
