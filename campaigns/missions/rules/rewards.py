"""What a mission costs and pays, in Warchest points."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

T = TypeVar("T")

RECALL_COST = 100
CONCESSION_FACTOR = 2
ABSENT_AVATAR_CUT = 15


class Bonus(NamedTuple):
    points: int
    why: str


def logistics_bonus(rating: int | None, *, conceded: bool, avatar_bid: bool) -> Bonus:
    """`rating` is None for a force that has no Avatar."""
    if rating is None:
        return Bonus(0, "No Logistics bonus without an Avatar")
    if conceded:
        return Bonus(rating * CONCESSION_FACTOR, "Logistics bonus, doubled for conceding")
    if not avatar_bid:
        return Bonus(
            max(0, rating - ABSENT_AVATAR_CUT), f"Logistics bonus, {ABSENT_AVATAR_CUT} less without the Avatar"
        )
    return Bonus(rating, "Logistics bonus")


class Score(NamedTuple):
    """In order of weight."""

    victory_points: int
    margin: int


def best(scores: Mapping[T, Score]) -> list[T]:
    """More than one if they tie."""
    top = max(scores.values(), default=None)
    return [who for who, score in scores.items() if score == top]
