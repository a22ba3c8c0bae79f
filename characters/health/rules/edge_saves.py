"""The Edge save: luck against a bad result, which burns no Edge."""

from dataclasses import dataclass, replace
from fractions import Fraction

from characters.stats.rules.profile import Profile
from core.dice.checks import FUMBLE, Check, Result
from core.dice.modifiers import Modifier

SAVE_TN = 12
EDGE_GIVEN_BACK = "Beating the GM's use of Unlucky gives back 1 Edge."


@dataclass(frozen=True, slots=True)
class Outcome:
    name: str
    meaning: str
    factor: Fraction = Fraction(1)
    moves: bool = False  # the harm lands somewhere else, at random
    spares_life: bool = False


DEVASTATING = Outcome("Devastating Failure", "Whatever went wrong is twice as bad.", Fraction(2))
FAILURE = Outcome("Failure", "Nothing changes.")
BY_MARGIN = {
    0: Outcome("Near Failure", "Just enough goes right to survive.", spares_life=True),
    1: Outcome("Glancing Blow", "It is half as bad.", Fraction(1, 2)),
    2: Outcome("Destiny Blinks", "The harm lands somewhere else.", moves=True),
    4: Outcome("Just a Scratch", "It is half as bad, and lands somewhere else.", Fraction(1, 2), moves=True),
    6: Outcome("WHAT Danger?", "It never happened.", Fraction(0)),
}


def unlucky_points(profile: Profile) -> int:
    """The book gives only 3 points for −5 TP. Half the TP, rounded up, fits that."""
    return -(profile.tp("unlucky") // 2)


def save_check(profile: Profile, points: int | None = None) -> Check:
    """No modifier applies. `points` overrides the Unlucky points."""
    check = Check("Edge save", SAVE_TN, (Modifier("EDG", profile.score("EDG")),))
    return with_bad_luck(check, unlucky_points(profile) if points is None else points)


def with_bad_luck(check: Check, points: int) -> Check:
    return replace(check, fumbles_on=max(FUMBLE, 1 + points))


def outcome_of(result: Result) -> Outcome:
    if result.fumble:
        return DEVASTATING
    return BY_MARGIN[max(least for least in BY_MARGIN if least <= result.margin)] if result.success else FAILURE
