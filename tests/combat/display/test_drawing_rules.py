import pytest
from hypothesis import given
from hypothesis import strategies as st

from combat.display.rules.frame import frame_around
from combat.display.rules.looks import initials, rough
from combat.fighters.rules.stance import Spot
from tests.combat.fighters import fighter

METRES = st.integers(-100_000, 100_000)


@given(st.lists(st.builds(Spot, METRES, METRES), min_size=1, max_size=4))
def test_a_frame_leaves_room_round_everyone(spots):
    frame = frame_around(spots)
    for spot in spots:
        assert frame.square <= spot.x - frame.left <= frame.width - frame.square
        assert frame.square <= spot.y - frame.top <= frame.height - frame.square


@pytest.mark.parametrize(("apart", "square"), [(1, 2), (30, 3), (100, 10), (900, 100)])
def test_the_scale_fits_those_on_it(apart, square):
    assert frame_around([Spot(0, 0), Spot(apart, 0)]).square == square


@pytest.mark.parametrize(("damage", "word"), [(0, "Unhurt"), (2, "Grazed"), (3, "Wounded"), (7, "Barely standing")])
def test_a_rough_word_goes_by_quarters(damage, word):
    assert rough(fighter(condition={"damage": damage}).health).word == word


@pytest.mark.parametrize(("name", "short"), [("Mara Okonkwo", "MO"), ("Guard 12", "G12"), ("Khog", "Kh")])
def test_a_token_bears_initials(name, short):
    assert initials(name) == short
