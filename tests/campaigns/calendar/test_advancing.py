import pytest

from tests.support import errors


def test_a_step_moves_the_date_and_is_undone_as_one(gm, campaign, unit, advance):
    step = advance("1 April 3067")
    assert step["date"] == "3067-04-01"

    gm.undo(step)
    assert gm.get(f"campaigns/{campaign['id']}/")["date"] == "3067-03-01"
    assert gm.get(f"units/{unit['id']}/")["treasury"] == 100_000


@pytest.mark.parametrize(
    ("to", "cause"), [("3067-02-28", "in the past"), ("3067-03-01", "already"), ("3117-03-02", "at most 50 years")]
)
def test_a_step_that_cannot_be_taken_names_the_cause(gm, campaign, to, cause):
    assert cause in errors(gm.post(f"campaigns/{campaign['id']}/advance/", 400, to=to))["to"]
