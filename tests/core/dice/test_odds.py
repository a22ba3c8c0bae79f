from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from core.dice.checks import Check, beats, chance_to_beat
from core.dice.modifiers import Modifier
from core.dice.odds import outcomes
from core.dice.roller import Pool

KEPT = {Pool.TWO: (2, slice(0, 2)), Pool.BEST_OF_THREE: (3, slice(1, 3)), Pool.WORST_OF_THREE: (3, slice(0, 2))}
every_pool = pytest.mark.parametrize("pool", Pool)


@cache
def enumerated(pool):
    """The chance of each total, from every way in which the pool and three spare dice can fall."""
    size, kept = KEPT[pool]
    totals = Counter()
    for faces in product(range(1, 7), repeat=size + 3):
        total = sum(sorted(faces[:size])[kept])
        if total == 12:
            for extra in faces[size:]:
                total += extra
                if extra != 6:
                    break
        totals[total] += 1
    return {total: Fraction(count, totals.total()) for total, count in totals.items()}


def margin(total, modifier, tn):
    plain = total + modifier - tn
    return {2: min(plain, -1), 30: max(plain, 0)}.get(total, plain)


def check(tn, modifier=0, pool=Pool.TWO):
    return Check("Test", tn, (Modifier("Skill", modifier),), pool)


@every_pool
def test_outcomes_match_enumerated_rolls(pool):
    assert {outcome.total: outcome.chance for outcome in outcomes(pool)} == enumerated(pool)


@every_pool
def test_chance_matches_enumerated_rolls_at_every_target(pool):
    for tn in range(-2, 40):
        expected = sum(chance for total, chance in enumerated(pool).items() if margin(total, 3, tn) >= 0)
        assert check(tn, 3, pool).chance == expected, tn


def test_the_easiest_check_can_still_be_fumbled():
    assert check(2, 20).chance == Fraction(35, 36)


def test_a_hopeless_check_is_left_with_the_miraculous_feat():
    assert check(99).chance == Fraction(1, 6**5)


@every_pool
@pytest.mark.parametrize(("mine", "theirs"), [(0, 0), (4, -2), (-25, 9), (9, 9)])
def test_opposed_chance_matches_enumerated_rolls(pool, mine, theirs):
    pairs = product(enumerated(pool).items(), enumerated(Pool.TWO).items())
    expected = sum(p * q for (a, p), (b, q) in pairs if margin(a, mine, 7) > max(margin(b, theirs, 8), -1))

    assert chance_to_beat(check(7, mine, pool), check(8, theirs)) == expected


def test_nobody_wins_a_tie_or_when_both_fail():
    assert [beats(2, 2), beats(-1, -5), beats(0, -1)] == [False, False, True]


@every_pool
def test_the_charts_winning_bars_add_up_to_the_chance(pool):
    eight = check(8, pool=pool)

    assert sum(bar.chance for bar in eight.bars if bar.succeeds) == eight.chance
