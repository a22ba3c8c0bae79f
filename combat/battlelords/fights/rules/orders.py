"""What a fighter can declare, and when it happens. A tick counts segments from the start of the fight."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from uuid import UUID

from combat.battlelords.basics.rules.kinds import Location
from combat.battlelords.fighters.rules.fighter import Fighter, Matrix, Weapon
from core.errors import Invalid

SEGMENTS = 3
LAST_HALF = 2  # half actions leave the third segment unused
SLOTS = ("first", "second")


class Deed(StrEnum):
    AIM = "aim"
    SHOT = "shot"
    BURST = "burst"
    AUTOMATIC = "automatic"
    HAND_ATTACK = "hand_attack"
    PARRY = "parry"
    SHORT_MOVE = "short_move"
    FULL_MOVE = "full_move"
    RELOAD = "reload"
    MATRIX = "matrix"
    INJECTION = "injection"
    OTHER = "other"
    OTHER_FULL = "other_full"

    @property
    def label(self) -> str:
        special = {Deed.SHOT: "Single shot", Deed.OTHER_FULL: "Other, all round"}
        return special.get(self) or self.replace("_", " ").capitalize()

    @property
    def full(self) -> bool:
        return self in (Deed.AUTOMATIC, Deed.HAND_ATTACK, Deed.PARRY, Deed.FULL_MOVE, Deed.OTHER_FULL)

    @property
    def stands_alone(self) -> bool:
        """Whether it leaves no room for a half action."""
        return self.full or self is Deed.BURST

    @property
    def fires(self) -> bool:
        return self in (Deed.SHOT, Deed.BURST, Deed.AUTOMATIC)

    @property
    def attacks(self) -> bool:
        return self.fires or self is Deed.HAND_ATTACK

    @property
    def by_hand(self) -> bool:
        return self in (Deed.HAND_ATTACK, Deed.PARRY)

    @property
    def moves(self) -> bool:
        return self in (Deed.SHORT_MOVE, Deed.FULL_MOVE)

    @property
    def rolls(self) -> bool:
        return self.attacks or self in (Deed.MATRIX, Deed.INJECTION)

    @property
    def armed(self) -> bool:
        return self.attacks or self in (Deed.PARRY, Deed.RELOAD)

    @property
    def for_oneself(self) -> bool:
        return self in (Deed.MATRIX, Deed.INJECTION)

    @property
    def targeted(self) -> bool:
        return self.rolls or self.moves or self is Deed.AIM


@dataclass(frozen=True, slots=True)
class Plan:
    """One declared action."""

    deed: Deed
    target_id: UUID | None = None
    weapon_id: UUID | None = None  # None for bare hands
    matrix_id: UUID | None = None
    boost: int = 0
    called: Location | None = None
    metres: int | None = None  # None for as far as the move allows
    away: bool = False
    injector: str = ""
    doses: int = 1
    text: str = ""


@dataclass(frozen=True, slots=True)
class Timed:
    plan: Plan
    starts: int
    ends: int


def tick(round_number: int, segment: int) -> int:
    return (round_number - 1) * SEGMENTS + segment


def round_and_segment(at: int) -> tuple[int, int]:
    return (at - 1) // SEGMENTS + 1, (at - 1) % SEGMENTS + 1


def matrix_in(plan: Plan, fighter: Fighter) -> Matrix | None:
    return next((each for each in fighter.matrices if each.id == plan.matrix_id), None)


def scheduled(plans: Sequence[Plan], fighter: Fighter, round_number: int, busy_until: int = 0) -> Iterator[Timed]:
    """`busy_until` is the tick in which a matrix from an earlier round is released. A lone burst fills both halves."""
    first, last_half = tick(round_number, 1), tick(round_number, LAST_HALF)
    free = max(first, busy_until + 1)
    if len(plans) == 1 and plans[0].deed is Deed.BURST and free == first:
        plans = [*plans, *plans]
    for slot, plan in zip(SLOTS, plans, strict=False):
        if free > (first if plan.deed.full else last_half):
            why = "A round holds two half actions or one full action"
            if busy_until >= first:
                why = "A matrix is still being generated"
            raise Invalid(f"{why}, so “{plan.deed.label}” does not fit.", field=f"{slot}.type")
        matrix = matrix_in(plan, fighter)
        length = matrix.generation_time + 1 if matrix else SEGMENTS if plan.deed.full else 1
        yield Timed(plan, free, free + length - 1)
        free += length


def splits_a_burst(timed: Sequence[Timed]) -> bool:
    """A burst is fired in both of the first two segments."""
    return sum(each.plan.deed is Deed.BURST for each in timed) == 1


def too_fast(weapon: Weapon, last_shot: int | None, firing: Sequence[Timed]) -> bool:
    """Whether the weapon cannot keep up with `firing`, having last fired at the tick `last_shot`."""
    if weapon.rate_of_fire < 2 and any(each.plan.deed is not Deed.SHOT for each in firing):
        return True
    ticks = [*([last_shot] if last_shot else []), *(at for each in firing for at in range(each.starts, each.ends + 1))]
    return any((later - earlier) * weapon.rate_of_fire < weapon.period for earlier, later in pairwise(ticks))


def acting_ticks(timed: Timed, hand_segments: Sequence[int]) -> tuple[int, ...]:
    match timed.plan.deed:
        case Deed.PARRY:
            return ()
        case Deed.HAND_ATTACK:
            return tuple(timed.starts + segment - 1 for segment in hand_segments)
        case Deed.AUTOMATIC | Deed.FULL_MOVE:
            return tuple(range(timed.starts, timed.ends + 1))
    return (timed.ends,)
