"""The one roller: it uses the dice typed at the table and rolls whatever was left out."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import StrEnum
from uuid import UUID

from core.dice.expression import Expression
from core.errors import Invalid

SIDES = 6
NATURAL_TWELVE = 12
MOST_EXTRA_DICE = 3
OWNER_MARK = ": "  # between whose roll it is and its name

Typed = Sequence[int] | int
"""The faces rolled at the table, or just their total."""

TypedDice = Mapping[str, Typed] | None
"""What was typed, by the name of the roll."""


class Pool(StrEnum):
    TWO = "2D6"
    BEST_OF_THREE = "best two of 3D6"
    WORST_OF_THREE = "worst two of 3D6"

    @property
    def size(self) -> int:
        return 2 if self is Pool.TWO else 3

    def natural(self, faces: Sequence[int]) -> int:
        ordered = sorted(faces, reverse=self is Pool.BEST_OF_THREE)
        return ordered[0] + ordered[1]


@dataclass(frozen=True, slots=True)
class Roll:
    name: str
    faces: tuple[int, ...]  # with any extra dice last; empty when only a total was typed
    natural: int  # the two dice that count
    total: int
    by_server: bool


class Roller:
    def __init__(self, typed: TypedDice = None, rng: random.Random | None = None) -> None:
        self._typed = dict(typed or {})
        self._rng = rng or random.SystemRandom()
        self._uses: Counter[str] = Counter()
        self._whose = ""
        self._kept_as: dict[str, str] = {}
        self.rolls: list[Roll] = []
        self.spent: Counter[UUID] = Counter()  # uses, by the source of each metered term

    def roll(self, name: str, pool: Pool = Pool.TWO, *, explodes: bool = False) -> Roll:
        """Roll `pool`. With `explodes`, a natural 12 adds a die, and so does each 6 after it."""
        name, typed = self._next(name)
        field = f"dice.{name}"
        if isinstance(typed, int):
            if not 2 <= typed <= NATURAL_TWELVE:
                raise Invalid(
                    f"Two dice cannot total {typed}. Type each face with spaces between, such as “6 6 1”.", field=field
                )
            if typed < NATURAL_TWELVE:
                return self._keep(Roll(name, (), typed, typed, by_server=False))
            typed = [SIDES] * pool.size
        _check_faces(typed, field)
        if 0 < len(typed) < pool.size:
            raise Invalid(f"This roll ({pool}) takes {pool.size} dice, not {len(typed)}.", field=field)
        faces = list(typed) or [self._die() for _ in range(pool.size)]
        natural, used = pool.natural(faces[: pool.size]), pool.size
        again = explodes and natural == NATURAL_TWELVE
        while again:
            if used == len(faces):
                faces.append(self._die())
            used += 1
            again = faces[used - 1] == SIDES and used < pool.size + MOST_EXTRA_DICE
        if len(faces) > used:
            raise Invalid(f"This roll ({pool}) takes {used} dice, not {len(faces)}.", field=field)
        total = natural + sum(faces[pool.size :])
        return self._keep(Roll(name, tuple(faces), natural, total, by_server=len(faces) > len(typed)))

    def single(self, name: str) -> int:
        """Roll 1D6."""
        name, typed = self._next(name)
        faces, field = [typed] if isinstance(typed, int) else typed, f"dice.{name}"
        if len(faces) > 1:
            raise Invalid(f"This roll takes one die, not {len(faces)}.", field=field)
        _check_faces(faces, field)
        face = faces[0] if faces else self._die()
        return self._keep(Roll(name, (face,), face, face, by_server=not faces)).total

    def several(self, name: str, count: int, sides: int = SIDES) -> Roll:
        """Roll any number of dice for their sum."""
        name, typed = self._next(name)
        field = f"dice.{name}"
        if isinstance(typed, int):
            if not count <= typed <= count * sides:
                raise Invalid(f"{count}D{sides} cannot total {typed}.", field=field)
            return self._keep(Roll(name, (typed,) if count == 1 else (), typed, typed, by_server=False))
        _check_faces(typed, field, sides)
        if typed and len(typed) != count:
            raise Invalid(f"This roll is {count}D{sides}, not {len(typed)}D{sides}.", field=field)
        faces = tuple(typed) or tuple(self._die(sides) for _ in range(count))
        return self._keep(Roll(name, faces, sum(faces), sum(faces), by_server=not typed))

    def sum_of(self, name: str, dice: Expression) -> int:
        """What is typed is the dice alone, without what is added to them."""
        return self.several(name, dice.count, dice.sides).total + dice.plus

    def reusing(self, kept: Mapping[str, Typed]) -> "Roller":
        """A roller that takes these dice first, and turns to this one for whatever they lack."""
        return _Reusing(kept, self)

    @contextmanager
    def about(self, whose: str) -> Iterator[None]:
        """Rolls made inside are `kept` as theirs, so that in a replay they do not pass to whoever now comes first."""
        self._whose = whose
        try:
            yield
        finally:
            self._whose = ""

    @property
    def kept(self) -> dict[str, Typed]:
        """What to give a new roller for the same rolls again."""
        return {self._kept_as.get(name, name): faces for name, faces in as_typed(self.rolls).items()}

    def _next(self, plain: str) -> tuple[str, Typed]:
        name, own = self._unused(plain), self._unused(f"{self._whose}{OWNER_MARK}{plain}")
        if self._whose:
            self._kept_as[name] = own
        return name, self._typed.pop(name, self._typed.pop(own, ()))

    def _unused(self, name: str) -> str:
        return next_name(name, self._uses)

    def _die(self, sides: int = SIDES) -> int:
        return self._rng.randint(1, sides)

    def _keep(self, roll: Roll) -> Roll:
        self.rolls.append(roll)
        return roll


class _Reusing(Roller):
    def __init__(self, kept: Mapping[str, Typed], source: Roller) -> None:
        super().__init__(kept)
        self._source = source
        self.spent = source.spent

    def roll(self, name: str, pool: Pool = Pool.TWO, *, explodes: bool = False) -> Roll:
        if self._has(name):
            return super().roll(name, pool, explodes=explodes)
        return self._keep(replace(self._source.roll(name, pool, explodes=explodes), name=self._unused(name)))

    def single(self, name: str) -> int:
        if self._has(name):
            return super().single(name)
        self._source.single(name)
        return self._keep(replace(self._source.rolls[-1], name=self._unused(name))).total

    def _has(self, name: str) -> bool:
        return any(plain_name(kept) == name for kept in self._typed)


def next_name(name: str, uses: Counter[str]) -> str:
    """The second roll of a name is `name_2`, so that each can be typed, and played again."""
    uses[name] += 1
    return name if uses[name] == 1 else f"{name}_{uses[name]}"


def plain_name(name: str) -> str:
    """Without the number of a repeated roll."""
    return re.sub(r"_[0-9]{1,3}$", "", name)


def as_typed(rolls: Iterable[Roll]) -> dict[str, Typed]:
    """What to type for the same rolls again."""
    return {roll.name: list(roll.faces) or roll.total for roll in rolls}


def _check_faces(faces: Sequence[int], field: str, sides: int = SIDES) -> None:
    for face in faces:
        if not 1 <= face <= sides:
            raise Invalid(f"A {'six-sided die' if sides == SIDES else f'D{sides}'} cannot show {face}.", field=field)
