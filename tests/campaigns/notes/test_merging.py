import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaigns.notes.rules import cut_from, merge


@pytest.mark.parametrize(
    ("stored", "sent", "joined", "clashed"),
    [
        ("abc", "aXc", "aXc", False),
        ("aXc", "abc", "aXc", False),
        ("Xbc", "abY", "XbY", False),
        ("Xbc", "aYc", "XYc", False),
        ("abcX", "abcY", "abcXY", False),
        ("aXbc", "aYc", "aXYc", False),
        ("aXc", "aYc", "aXYc", True),
        ("aXc", "aXcY", "aXcY", False),
        ("ac", "aYc", "aYc", True),
        ("", "abY", "Y", True),
    ],
)
def test_two_edits_of_three_lines_are_joined(stored, sent, joined, clashed):
    merged = merge(*("\n".join(lines) for lines in ("abc", stored, sent)))
    assert (merged.text.replace("\n", ""), merged.clashed) == (joined, clashed)


@given(*[st.lists(st.sampled_from(lines), max_size=8) for lines in ("abcd", "abcdWX", "abcdYZ")])
def test_no_new_line_is_ever_lost(base, stored, sent):
    merged = merge(*map("\n".join, (base, stored, sent)))
    assert {*stored, *sent} - set(base) <= set(merged.text.splitlines())


def test_what_is_pasted_over_counts_as_cut_and_what_is_only_added_to_does_not():
    assert cut_from("We land at dusk", "Something else, and a good deal longer") == 12
    assert cut_from("We land at dusk", "Then We land safely at dusk again") == 0
