"""How the location tables, which are drawn for people, are read on any other body."""

from dataclasses import dataclass
from enum import Enum, auto

from characters.health.rules.anatomy import HUMAN_PARTS, BodyPart


class Build(Enum):
    LIMBED = auto()
    FISH = auto()
    SNAKE = auto()
    TREE = auto()  # one that walks
    UNIFORM = auto()  # it has no locations


@dataclass(frozen=True, slots=True)
class Shape:
    build: Build = Build.LIMBED
    leg_pairs: int = 1
    hands: bool = True
    wings: bool = False
    tail: bool = False
    brain: BodyPart = BodyPart.HEAD

    @property
    def on_all_legs(self) -> bool:
        """Whether legs stand where the tables have arms."""
        return self.build is Build.LIMBED and not (self.hands or self.wings)

    @property
    def picks_a_leg(self) -> bool:
        """Whether a hit may take one more die to say which."""
        return self.build is Build.LIMBED and self.leg_pairs > 1 + self.on_all_legs

    @property
    def parts(self) -> dict[BodyPart, str]:
        """What can be aimed at, by its own names."""
        if self.build is Build.UNIFORM:
            return {}
        if self.build is Build.TREE:
            return {BodyPart.HEAD: "crown", BodyPart.CHEST: "trunk"}
        if self.build is Build.SNAKE:
            return {BodyPart.HEAD: "head", BodyPart.CHEST: "body"} | self._wings
        trunk = {part: str(part) for part in HUMAN_PARTS if not part.is_limb}
        tail = {BodyPart.TAIL: "tail"} if self.tail else {}
        return trunk | (self._wings or self._upper_limbs) | self._lower_limbs | tail

    def name_of(self, part: BodyPart) -> str:
        return self.parts.get(part, "body")

    @property
    def _wings(self) -> dict[BodyPart, str]:
        return {BodyPart.ARM: "wing", BodyPart.HAND: "wing tip"} if self.wings else {}

    @property
    def _upper_limbs(self) -> dict[BodyPart, str]:
        if self.build is Build.FISH:
            return {BodyPart.ARM: "fin", BodyPart.HAND: "hand" if self.hands else "fin tip"}
        if self.hands:
            return {BodyPart.ARM: "arm", BodyPart.HAND: "hand"}
        return {BodyPart.ARM: "foreleg", BodyPart.HAND: "forefoot"} if self.leg_pairs > 1 else {}

    @property
    def _lower_limbs(self) -> dict[BodyPart, str]:
        if self.build is Build.FISH:
            return {BodyPart.LEG: "tail fin", BodyPart.FOOT: "tail fin's tip"}
        hind = "hind " if self.on_all_legs and self.leg_pairs > 1 else ""
        return {BodyPart.LEG: f"{hind}leg", BodyPart.FOOT: f"{hind}foot"} if self.leg_pairs else {}


HUMAN = Shape()
