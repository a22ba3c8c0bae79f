from itertools import combinations

import pytest

from campaigns.missions.rules.bids import Offer, Place, Position
from campaigns.missions.rules.rewards import Score, best, logistics_bonus
from campaigns.missions.rules.tables import Move, Round, first_seat, paired

WHOLE = {Place(star, number): True for star in (1, 2, 3) for number in range(1, 6)}


def places(text):
    """`1 2.4` is all of Star 1 and one Point of Star 2."""
    return frozenset(place for place in WHOLE if {str(place), str(place.star)} & set(text.split()))


def offer(kept, withheld=""):
    return Offer(places(kept), places(withheld))


def broken(position, bid):
    return [fault.rule for fault in position.faults(bid)]


@pytest.mark.parametrize(
    ("kept", "rules"),
    [
        ("1 2 3.1", []),
        ("1 2", []),
        ("1 2.1 2.2", []),
        ("2", []),
        ("1 2.1 2.2 2.3 2.4 3.1 3.2", ["One Star at a time"]),
        ("1 3.1 3.2", ["One Star at a time"]),
        ("1.1 2.1", ["One Star at a time"]),
        ("1 2 3.3", ["Bid away for good"]),
        ("", ["At least one Point"]),
    ],
)
def test_after_two_stars_and_two_points_the_third_star_goes_first(kept, rules):
    assert broken(Position(WHOLE, own=offer("1 2 3.1 3.2")), offer(kept)) == rules


def test_an_opening_bid_may_be_the_whole_force_but_reduces_one_star_at_most():
    assert broken(Position(WHOLE), offer("1 2 3")) == []
    assert broken(Position(WHOLE), offer("1 2.1 3.1")) == ["One Star at a time"]


@pytest.mark.parametrize("kept", ["1 2", "1 2 3.1"])
def test_a_bid_must_be_lower_than_the_one_that_stands(kept):
    assert broken(Position(WHOLE, to_beat=offer("2 3")), offer(kept)) == ["Bids only go down"]


def test_six_points_with_one_unloaded_beat_six_but_never_five():
    assert broken(Position(WHOLE, to_beat=offer("1 2.1"), may_withhold=True), offer("1 2.1", "2.1")) == []
    assert offer("1").undercuts(offer("1 2.1", "1 2.1"))
    assert not offer("1 2.1", "1 2.1").undercuts(offer("1"))


def test_ammunition_is_withheld_only_by_agreement_from_a_kept_point_that_has_some():
    agreed = Position(WHOLE | {Place(1, 2): False}, may_withhold=True)
    assert broken(Position(WHOLE), offer("1", "1.1")) == ["Withheld ammunition"]
    assert broken(agreed, offer("1", "1.2")) == broken(agreed, offer("1", "2.1")) == ["Withheld ammunition"]


def test_withheld_ammunition_stays_away():
    position = Position(WHOLE, own=offer("1 2", "1.1"), may_withhold=True)
    assert broken(position, offer("1")) == ["Bid away for good"]
    assert broken(position, offer("1", "1.1")) == broken(position, offer("2")) == []


def test_a_lost_point_cannot_be_bid_and_does_not_make_its_star_a_reduced_one():
    position = Position({place: True for place in WHOLE if place != Place(1, 5)})
    assert broken(position, offer("1")) == ["Only what can fight"]
    assert broken(position, offer("1.1 1.2 1.3 1.4 2.1")) == []


@pytest.mark.parametrize("may_withhold", [False, True])
@pytest.mark.parametrize("to_beat", [None, offer("1.1 1.2"), offer("1.1"), offer("1.1", "1.1")])
def test_a_force_can_undercut_exactly_when_some_bid_is_legal(to_beat, may_withhold):
    def subsets(items):
        return [frozenset(some) for size in range(len(items) + 1) for some in combinations(items, size)]

    armed = {Place(1, 1): False, Place(1, 2): True, Place(2, 1): False}
    position = Position(armed, to_beat=to_beat, may_withhold=may_withhold)
    legal = any(not position.faults(Offer(kept, dry)) for kept in subsets(armed) for dry in subsets(kept))
    assert position.can_undercut == legal


def test_the_odd_one_out_joins_a_table_or_sits_alone():
    assert paired("abcde", table_of_three=True) == [["a", "b"], ["c", "d", "e"]]
    assert paired("abcde", table_of_three=False) == [["a", "b"], ["c", "d"], ["e"]]
    assert paired("a", table_of_three=True) == [["a"]]


def test_the_die_is_fair_to_two_and_to_three():
    assert [first_seat(die, 2) for die in range(1, 7)] == [0, 0, 0, 1, 1, 1]
    assert [first_seat(die, 3) for die in range(1, 7)] == [0, 0, 1, 1, 2, 2]


def test_turns_go_round_and_skip_whoever_conceded():
    moves = (Move(2), Move(0, concedes=True), Move(1), Move(2), Move(1, concedes=True))
    assert [Round(3, 2, moves[:count]).turn for count in range(5)] == [2, 0, 1, 2, 1]
    assert [Round(3, 2, moves[:count]).unopposed for count in (4, 5)] == [None, 2]


def test_the_last_one_in_must_still_bid_and_may_concede():
    assert Round(2, 0, (Move(0, concedes=True),)).unopposed is None
    assert Round(2, 0, (Move(0, concedes=True), Move(1, concedes=True))).turn is None


@pytest.mark.parametrize(
    ("rating", "conceded", "avatar_bid", "points"),
    [
        (60, False, True, 60),
        (60, False, False, 45),
        (0, False, False, 0),
        (60, True, False, 120),
        (None, True, False, 0),
    ],
)
def test_logistics_bonus(rating, conceded, avatar_bid, points):
    assert logistics_bonus(rating, conceded=conceded, avatar_bid=avatar_bid).points == points


def test_victory_points_decide_and_the_margin_settles_a_tie():
    assert best({"a": Score(5, -3), "b": Score(4, 9)}) == ["a"]
    assert best({"a": Score(0, -3), "b": Score(0, -1)}) == ["b"]
    assert best({"a": Score(1, 1), "b": Score(1, 1)}) == ["a", "b"]
