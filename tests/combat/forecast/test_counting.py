import json
from fractions import Fraction

import pytest

from combat.forecast.rules import search
from combat.forecast.rules.estimates import Estimate
from combat.forecast.rules.tally import Befell, Event, Tally

RUNS = [
    [(Event.WIN, 2), (Befell.VICTORY, 0)],
    [(Event.DEFEAT, 9), (Event.DEATH, 9), (Befell.VICTORY, 1), (Befell.KILLED, 0)],
    [(Event.WIN, 3), (Befell.VICTORY, 0)],
    [(Event.WIN, 6), (Event.DEATH, 6), (Befell.VICTORY, 0)],
    [(Event.DRAW, 30)],
]


def counted(runs, tally=None):
    tally = tally or Tally()
    for facts in runs:
        tally.add(facts)
    return tally


@pytest.mark.parametrize(
    ("count", "runs", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1), (81, 263, 0.2553, 0.3662)],
)
def test_the_interval_is_wilsons(count, runs, low, high):
    estimate = Estimate(count, runs)
    assert [float(estimate.low), float(estimate.high)] == pytest.approx([low, high], abs=0.0001)


def test_a_tally_gives_chances_lengths_and_typical_runs():
    tally = counted(RUNS)
    assert (tally.of(Befell.VICTORY, 0), tally.chance(Event.DEATH)) == (Estimate(3, 5), Estimate(2, 5))
    assert tally.lengths() == {2: 1, 3: 1, 6: 1, 9: 1, 30: 1}
    assert (tally.mean_turns, tally.turns_within(Fraction(1, 2))) == (10, 6)
    assert [tally.typical(each) for each in (Event.WIN, Event.DEFEAT, Event.WIPE)] == [3, 2, None]


@pytest.mark.parametrize("split", range(len(RUNS) + 1))
def test_a_tally_is_the_same_wherever_it_was_put_down(split):
    carried = json.loads(json.dumps(counted(RUNS[:split]).packed()))
    assert counted(RUNS[split:], Tally.unpacked(carried)) == counted(RUNS)


@pytest.mark.parametrize("start", [1, 4, 40])
def test_the_search_finds_the_most_enemies_in_few_tries(start):
    for answer in range(41):
        tried = {}
        while count := search.next_to_try(tried, start=start, most=40):
            assert count not in tried
            tried[count] = count <= answer
        assert (search.most_within(tried), len(tried) <= 11) == (answer, True)
