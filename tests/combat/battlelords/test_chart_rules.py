import pytest

from combat.battlelords.basics.rules.kinds import Location, WeaponType
from combat.battlelords.basics.rules.values import BURST_PERCENT
from combat.battlelords.charts.rules import layouts
from combat.battlelords.charts.rules.charts import Charts, starters
from combat.battlelords.charts.rules.layouts import LAYOUTS, Line
from combat.battlelords.charts.rules.soundness import checked
from core.errors import Invalid
from core.rulebook.house import HouseRules


def spans(*pairs):
    return [Line(low, high, "chest") for low, high in pairs]


@pytest.mark.parametrize("layout", list(LAYOUTS), ids=lambda layout: layout.key)
def test_the_starter_values_pass_the_check_that_a_gms_must(layout):
    assert checked(layout, starters()[layout.key]) == starters()[layout.key]


def test_a_roll_finds_its_line_at_both_ends():
    charts = Charts()

    assert [charts.location(roll) for roll in (1, 10, 11, 100)] == ["head", "head", "chest", "right_leg"]
    assert [charts.critical(Location.LEFT_ARM, roll).penalty for roll in (50, 51, 100)] == [-5, -10, -25]
    assert [charts.malfunction(WeaponType.LASER, roll).disables for roll in (50, 51)] == [False, True]


def test_a_weapons_own_integrity_reduction_comes_before_the_chart():
    assert [Charts().integrity_loss(WeaponType.HAND, own) for own in (None, 3, 0)] == [1, 3, 0]


@pytest.mark.parametrize(("percent", "penalty"), [(50, -10), (33, -6), (0, 0), (100, -20)])
def test_a_burst_takes_a_share_of_the_automatic_penalty_rounded_for_the_firer(percent, penalty):
    assert Charts(house=HouseRules({BURST_PERCENT.key: percent})).burst_penalty(WeaponType.PROJECTILE) == penalty


@pytest.mark.parametrize(
    ("level", "rate", "segments"),
    [(0, (1, 1), (2,)), (4, (1, 1), (2, 3)), (8, (1, 1), (1, 2, 3)), (4, (1, 3), (2,)), (8, (1, 3), (1,))],
)
def test_skill_gives_the_segments_and_a_slow_weapon_only_the_earliest(level, rate, segments):
    assert Charts().hand_segments(level, *rate) == segments


def test_one_whom_the_chart_gives_no_segment_strikes_last():
    steep = tuple(Line(key=key, value=5) for key in "123")

    assert Charts({layouts.HAND_ATTACKS.key: steep}).hand_segments(0) == (3,)


def test_a_modifier_is_found_however_it_is_spelled():
    assert Charts().modifier("target  RUNNING").value == -20
    with pytest.raises(Invalid, match="Braced"):
        Charts().modifier("brased")


def test_lines_are_sorted_and_empty_ones_dropped():
    typed = [Line(41, 100, "Left Leg"), Line(), Line(1, 40, "HEAD")]

    assert checked(layouts.HIT_LOCATION, typed) == (Line(1, 40, "head"), Line(41, 100, "left_leg"))


@pytest.mark.parametrize(
    ("layout", "lines", "field", "message"),
    [
        (layouts.HIT_LOCATION, [Line()], "lines", "at least one line"),
        (layouts.HIT_LOCATION, spans((2, 100)), "lines.0.low", "No line covers a roll of 1."),
        (layouts.HIT_LOCATION, spans((15, 100), (1, 10)), "lines.0.low", "No line covers rolls of 11 to 14."),
        (layouts.HIT_LOCATION, spans((1, 50), (51, 98)), "lines.1.high", "No line covers rolls of 99 to 100."),
        (layouts.HIT_LOCATION, spans((1, 100), (40, 45)), "lines.1.low", "Two lines cover rolls of 40 to 45."),
        (layouts.HIT_LOCATION, spans((1, 50), (51, 20)), "lines.1.high", "cannot end at 20"),
        (layouts.HIT_LOCATION, spans((1, None)), "lines.0.high", "empty"),
        (layouts.HIT_LOCATION, [Line(1, 100, "tail")], "lines.0.key", "It must be head"),
        (layouts.HIT_LOCATION, [Line(1, 100, "head", value=1)], "lines.0.value", "have no “value”"),
        (layouts.CALLED_SHOTS, [Line(key="head", value=-10)], "lines.0.value", "from −90 to −15"),
        (layouts.CALLED_SHOTS, [Line(key="head", value=-90)], "lines", "no line for Chest"),
        (layouts.MODIFIERS, [Line(text="Fog", value=1), Line(text="fog", value=2)], "lines.1.text", "twice"),
    ],
)
def test_a_chart_that_is_not_whole_is_refused_with_the_place(layout, lines, field, message):
    with pytest.raises(Invalid, match=message) as refusal:
        checked(layout, lines)

    assert refusal.value.field == field
