import random
from fractions import Fraction

import pytest

from core.dice.expression import Expression
from core.dice.modifiers import Modifier
from core.dice.percentile import Percentile
from core.dice.roller import Roller
from core.errors import Invalid


@pytest.mark.parametrize("value", [-20, 0, 1, 27, 98, 99, 100, 140])
@pytest.mark.parametrize("fails_from", [None, 1, 99])
def test_the_chance_is_the_share_of_rolls_that_succeed(value, fails_from):
    check = Percentile("Shot", (Modifier("Base", value),), fails_from)
    successes = sum(check.roll(Roller({"shot": face}), "shot").success for face in range(1, 101))
    assert check.chance == Fraction(successes, 100)


def test_a_fumble_fails_whatever_the_terms():
    result = Percentile("Shot", (Modifier("Base", 140),), 99).roll(Roller({"shot": 99}), "shot")
    assert (result.success, result.fumble, result.check.needs) == (False, True, 98)


@pytest.mark.parametrize(("typed", "spelled"), [("D8", "d8"), ("1d8", "d8"), ("2d4", "2d4"), (" 3d6 − 2", "3d6-2")])
def test_dice_are_read_as_people_write_them(typed, spelled):
    assert str(Expression.parse(typed)) == spelled


@pytest.mark.parametrize("typed", ["", "6", "d", "0d6", "2d0", "101d6", "d1001", "2d4+", "d6d6"])
def test_what_is_not_dice_is_refused(typed):
    with pytest.raises(Invalid):
        Expression.parse(typed)


def test_dice_of_any_size_give_every_total_and_no_other():
    roller = Roller(rng=random.Random(1))
    assert {roller.sum_of("damage", Expression(2, 4, 1)) for _ in range(300)} == set(range(3, 10))


def test_a_typed_face_must_be_on_the_die():
    with pytest.raises(Invalid, match="A D4 cannot show 5"):
        Roller({"damage": [5, 1]}).sum_of("damage", Expression(2, 4))
