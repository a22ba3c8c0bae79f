"""The parts of a body, and which of them a check uses."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parent.parent / "data"
LEGS = "legs"


class Angle(StrEnum):
    FRONT = "front"
    LEFT = "left"
    RIGHT = "right"
    BEHIND = "behind"
    ABOVE = "above"
    BELOW = "below"


class Side(StrEnum):
    LEFT = "left"
    RIGHT = "right"


class BodyPart(StrEnum):
    """What an attack can be aimed at."""

    HEAD = "head"
    CHEST = "chest"
    ABDOMEN = "abdomen"
    ARM = "arm"
    HAND = "hand"
    LEG = "leg"
    FOOT = "foot"
    TAIL = "tail"

    @property
    def is_torso(self) -> bool:
        return self in (BodyPart.CHEST, BodyPart.ABDOMEN)

    @property
    def is_limb(self) -> bool:
        return not (self.is_torso or self is BodyPart.HEAD)

    @property
    def is_upper_limb(self) -> bool:
        return self in (BodyPart.ARM, BodyPart.HAND)

    @property
    def coverage(self) -> str:
        """As the armor tables name it."""
        return "torso" if self.is_torso else {"head": "head", "foot": "feet"}.get(self, f"{self}s")


HUMAN_PARTS = tuple(part for part in BodyPart if part is not BodyPart.TAIL)


@dataclass(frozen=True, slots=True)
class Site:
    key: str
    name: str
    part: BodyPart
    paired: bool

    def on(self, side: Side | None) -> str:
        return f"{side} {self.name}" if side and self.paired else self.name


def _site(row: Row) -> Site:
    return Site(row["key"], row["name"], BodyPart(row["part"]), row.flag("paired"))


SITES = {site.key: site for site in read_table(DATA / "sites.csv", _site)}
USES = dict(read_table(DATA / "limbs.csv", lambda row: (row["key"], row.split("uses"))))


@dataclass(frozen=True, slots=True)
class Effort:
    """What a check asks of a body."""

    links: tuple[str, ...]
    limbs: frozenset[str]  # a side stands for its arm

    @property
    def mirrored(self) -> "Effort":
        """With the other hand."""
        other: dict[str, str] = {Side.LEFT: Side.RIGHT, Side.RIGHT: Side.LEFT}
        return Effort(self.links, frozenset(other.get(limb, limb) for limb in self.limbs))


def effort(keys: Iterable[str], links: Iterable[str], main_hand: Side, *, two_handed: bool = False) -> Effort:
    """For the key of a skill, or those of attributes."""
    limbs = {"hand": (main_hand,), "hands": tuple(Side), LEGS: (LEGS,)}
    uses = [*(use for key in keys for use in USES.get(key, ())), *(["hands"] if two_handed else [])]
    return Effort(tuple(links), frozenset(limb for use in uses for limb in limbs[use]))
