import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.dice.checks import Check
from core.dice.odds import outcomes
from core.dice.roller import Pool, Roller
from core.errors import Invalid


def rolled(typed, pool=Pool.TWO):
    return Roller({"check": typed}, random.Random(1)).roll("check", pool, explodes=True)


@pytest.mark.parametrize(
    ("typed", "pool", "total"),
    [
        ([5, 6], Pool.TWO, 11),
        (7, Pool.TWO, 7),
        ([1, 6, 4], Pool.BEST_OF_THREE, 10),
        ([1, 6, 4], Pool.WORST_OF_THREE, 5),
        ([6, 6, 6, 2], Pool.TWO, 20),
        ([6, 1, 6, 3], Pool.BEST_OF_THREE, 15),
        ([6] * 5, Pool.TWO, 30),
    ],
)
def test_typed_dice_are_used_as_given(typed, pool, total):
    roll = rolled(typed, pool)

    assert (roll.total, roll.by_server) == (total, False)


@pytest.mark.parametrize("typed", [[6, 6], 12])
def test_the_server_rolls_the_extra_die_that_was_left_out(typed):
    roll = rolled(typed)

    assert (roll.natural, roll.total > 12, roll.by_server) == (12, True, True)


def test_a_twelve_explodes_only_in_a_check():
    assert Roller({"initiative": [6, 6]}).roll("initiative").total == 12


@pytest.mark.parametrize("typed", [[0, 3], [7, 1], [4], [3, 4, 5], [6, 6, 2, 2], [6] * 6, 1, 13, -4])
def test_impossible_dice_are_refused_by_the_rolls_name(typed):
    with pytest.raises(Invalid) as refusal:
        rolled(typed)

    assert refusal.value.field == "dice.check"


@pytest.mark.parametrize("typed", [4, [4]])
def test_a_single_die_is_used_as_typed(typed):
    roller = Roller({"term": typed})

    assert (roller.single("term"), roller.rolls[0].by_server) == (4, False)


def test_the_server_rolls_a_single_die_that_was_left_out():
    roller = Roller(rng=random.Random(1))

    assert {roller.single("term") for _ in range(100)} == {1, 2, 3, 4, 5, 6}
    assert all(roll.by_server for roll in roller.rolls)


@pytest.mark.parametrize("typed", [0, 7, [7], [3, 4]])
def test_an_impossible_single_die_is_refused(typed):
    with pytest.raises(Invalid) as refusal:
        Roller({"term": typed}).single("term")

    assert refusal.value.field == "dice.term"


@given(st.sampled_from(Pool), st.integers())
def test_the_server_rolls_only_what_the_odds_allow(pool, seed):
    roll = Roller(rng=random.Random(seed)).roll("check", pool, explodes=True)

    assert (roll.natural, roll.total) in {(outcome.natural, outcome.total) for outcome in outcomes(pool)}


@pytest.mark.parametrize(
    ("faces", "tn", "verdict"),
    [
        ([1, 1], 2, "Fumble"),
        ([3, 3], 7, "Failure"),
        ([3, 4], 7, "Success"),
        ([6, 6, 1], 13, "Stunning success"),
        ([6, 6, 1], 14, "Failure"),
        ([6] * 5, 50, "Miraculous feat"),
    ],
)
def test_verdicts(faces, tn, verdict):
    result = Check("Test", tn).roll(Roller({"check": faces}), "check")

    assert (result.verdict, result.success) == (verdict, verdict not in ("Fumble", "Failure"))
