"""A force between games, as a quote sees it."""

from dataclasses import dataclass, field, fields
from enum import StrEnum

from campaigns.refits.rules.state import State
from campaigns.trinaries.rules.kinds import Arm, Post, Wear
from core.rulebook.house import HouseRules


class Work(StrEnum):
    # Quoted whenever they are needed.
    REPAIR = "repair"
    RELOAD = "reload"
    HEAL = "heal"
    RECRUIT = "recruit"
    AVATAR = "avatar"
    # Asked for.
    REPLACE = "replace"
    ADD = "add"
    REMOVE = "remove"
    SWAP = "swap"
    ADVANCED_AMMUNITION = "advanced_ammunition"
    AMMUNITION_TYPE = "ammunition_type"
    BOMBS = "bombs"
    EDGE = "edge"
    SELL = "sell"


UNASKED = (Work.REPAIR, Work.RELOAD, Work.HEAL, Work.RECRUIT, Work.AVATAR)
ASKED = tuple(work for work in Work if work not in UNASKED)
ALTERATIONS = (Work.ADD, Work.REMOVE)
PARTINGS = (Work.REPLACE, Work.SELL)


class Mount(StrEnum):
    FIXED = "fixed"
    POD = "pod"
    ENGINE = "engine"  # heat sinks only


@dataclass(frozen=True, slots=True)
class Make:
    """A model of unit. Its fields are named as the columns of an element are."""

    chassis: str
    model: str
    tons: int
    battle_value: int | None = None
    year: int | None = None
    experimental: bool = False
    omni: bool = False
    carries_ammunition: bool = False

    def __str__(self) -> str:
        return f"{self.chassis} {self.model}".strip()


MAKE_COLUMNS = tuple(each.name for each in fields(Make))


@dataclass(frozen=True, slots=True)
class Unit:
    place: str
    point: str
    arm: Arm
    make: Make
    state: State = field(default_factory=State)
    post: Post = Post.WARRIOR
    customized: bool = False
    customized_free: bool = False
    sold_at_game: int | None = None

    def __str__(self) -> str:
        return f"{self.make} ({self.place})"

    @property
    def sold(self) -> bool:
        return self.sold_at_game is not None

    @property
    def lost(self) -> bool:
        return self.sold or self.state.wear == Wear.DESTROYED


@dataclass(frozen=True, slots=True)
class Wish:
    """Work that has been asked for. A replacement with no `make` is like for like."""

    number: int
    place: str
    work: Work
    item: str = ""
    count: int = 1
    mount: Mount = Mount.FIXED
    make: Make | None = None
    battle_value: int | None = None  # the unit's, once it is altered
    section: str = ""

    @property
    def key(self) -> str:
        return f"{self.work}:{self.place}:{self.number}"


@dataclass(frozen=True, slots=True)
class Yard:
    units: tuple[Unit, ...]
    wishes: tuple[Wish, ...] = ()
    balance: int = 0
    games: int = 0
    in_battle: bool = False  # in one more game, whose result is not in
    orders: int = 0  # how many quotes it has paid
    free_customizations: int = 0
    avatar_died_at: int | None = None
    house: HouseRules = field(default_factory=HouseRules)

    def unit(self, place: str) -> Unit:
        return next(each for each in self.units if each.place == place)

    def partner(self, unit: Unit) -> Unit | None:
        """The other of a pair of vehicles or fighters."""
        others = (each for each in self.units if each.point == unit.point and each.place != unit.place)
        return next(others, None) if unit.arm in (Arm.VEHICLE, Arm.FIGHTER) else None

    def pattern(self, unit: Unit) -> Unit:
        """What a like-for-like replacement copies."""
        partner = self.partner(unit)
        return partner if partner and not partner.lost else unit
