"""How many of a salvo's missiles, pellets or shells land."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from pathlib import Path

from combat.gunnery.rules.throw import FACES
from core.rulebook.tables import read_table

ROLLS = range(2, 13)
AVERAGE_ROLL = 7
TABLE = dict(
    read_table(
        Path(__file__).parent.parent / "data" / "clusters.csv",
        lambda row: (row.integer("size"), {roll: row.integer(str(roll)) for roll in ROLLS}),
    )
)


def landing(size: int, roll: int) -> int:
    """A size that the table lacks is read as several smaller ones, all with the same roll."""
    if size < min(TABLE):
        return size
    row = max(each for each in TABLE if each <= size)
    return TABLE[row][roll] + landing(size - row, roll)


@dataclass(frozen=True, slots=True)
class Payload:
    """The damage that the white die starts from."""

    each: int
    count: int = 1
    scatters: bool = False  # the cluster table says how many land

    @property
    def spread(self) -> dict[int, Fraction]:
        """Each amount of damage, with its chance."""
        if not self.scatters:
            return {self.each * self.count: Fraction(1)}
        amounts = Counter(self.each * landing(self.count, a + b) for a, b in product(FACES, repeat=2))
        return {amount: Fraction(ways, amounts.total()) for amount, ways in amounts.items()}

    def __str__(self) -> str:
        least, most = min(self.spread), max(self.spread)
        return str(most) if least == most else f"{least}–{most}"


def salvo(each: int, count: int, ruling: str) -> Payload:
    if ruling == "average":
        return Payload(each, landing(count, AVERAGE_ROLL))
    return Payload(each, count, scatters=ruling == "table" and count > 1)
