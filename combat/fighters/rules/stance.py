"""Where a fighter is, what they have done this turn, and what is upon them."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from uuid import UUID

from characters.sheet.rules import Gait
from core.dice.modifiers import Modifier, Modifiers, nonzero
from core.places.rules import Conditions

TENTH = Decimal("0.1")
FURTHEST_UP_OR_DOWN_M = 10_000
PRIVATE_PREFIX = "defence"
UNEXPLAINED = "GM's modifier"  # the label of a term whose cause is secret
# The keys of statuses that more than one feature reads.
AIMING, FIRED, CONTINUOUS = "aim", "fired", "continuous"
HOLDING, HELD, MOUNTED = "holding", "held", "mounted"
RAGE = "rage"
ACTION_OWED = "action owed"  # the key of a status that costs a Simple action of the next turn


class Cover(StrEnum):
    NONE = "none"
    LIGHT = "light"
    MODERATE = "moderate"
    HEAVY = "heavy"
    FULL = "full"

    @property
    def modifier(self) -> Modifier:
        return Modifier(f"{self.capitalize()} cover", -list(Cover).index(self))


@dataclass(frozen=True, slots=True)
class Spot:
    """In metres."""

    x: int
    y: int

    def distance(self, other: "Spot", rise_m: int = 0) -> Decimal:
        """To the nearest tenth."""
        return Decimal((self.x - other.x) ** 2 + (self.y - other.y) ** 2 + rise_m**2).sqrt().quantize(TENTH)


@dataclass(frozen=True, slots=True)
class Status:
    """Something that lasts, such as a grapple, Careful Aim or a condition of the GM's own."""

    name: str
    key: str = ""  # set by the rule that reads it
    value: int = 0  # what that rule keeps count of
    other_id: UUID | None = None  # the combatant that it ties to
    modifier: int = 0  # on every check in the fight
    damage: int = 0  # in each end phase
    last_turn: int | None = None
    id: UUID | None = None
    secret: bool = False  # known to the GM alone
    subdues: bool = False  # its damage is taken as fatigue

    @property
    def private(self) -> bool:
        """How someone means to defend is known only to them and the GM."""
        return self.key.startswith(PRIVATE_PREFIX)

    @property
    def worth_telling(self) -> bool:
        return self.key != FIRED  # it only remembers the turn's first target

    @property
    def term(self) -> Modifier:
        return Modifier(UNEXPLAINED if self.secret else self.name, self.modifier)


@dataclass(frozen=True, slots=True)
class Stance:
    gait: Gait | None = None
    moved_m: int = 0
    prone: bool = False
    spot: Spot | None = None
    cover: Cover = Cover.NONE
    simple_spent: int = 0
    incidental_spent: int = 0
    statuses: tuple[Status, ...] = ()
    mp_spent: int = 0  # movement points: the metres moved, and what made them harder
    elevation_m: int = 0  # its altitude or, below 0, its depth
    risen_m: int = 0  # this turn; below 0 for a dive
    darkness: int = 0  # the size of the penalty on seeing
    water_depth_m: int | None = None
    hostile: bool = False  # the surroundings would kill anyone who is not sealed off
    world: Conditions | None = None
    stands_out: bool = False  # its camouflage does not suit the place

    @property
    def modifiers(self) -> Modifiers:
        return nonzero(*(each.term for each in self.statuses))

    def status(self, key: str) -> Status | None:
        return next((each for each in self.statuses if each.key == key), None)

    def every(self, *keys: str) -> list[Status]:
        return [each for each in self.statuses if each.key in keys]

    def tie(self, key: str, other_id: UUID | None) -> Status | None:
        return next((each for each in self.every(key) if each.other_id == other_id), None)

    def distance(self, other: "Stance") -> Decimal | None:
        return self.spot.distance(other.spot, self.rise_to(other)) if self.spot and other.spot else None

    def rise_to(self, other: "Stance") -> int:
        """How far it is above or below."""
        return abs(self.elevation_m - other.elevation_m)
