import pytest

from characters.npcs.rules import numbered


@pytest.mark.parametrize(
    ("count", "taken", "names"),
    [(1, [], ["Guard"]), (2, [], ["Guard 1", "Guard 2"]), (1, ["guard 1", "Guard 3", "Guardian 9"], ["Guard 4"])],
)
def test_like_npcs_get_names_that_no_other_has(count, taken, names):
    assert numbered("Guard", count, taken) == names
