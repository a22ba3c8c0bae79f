import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.charts import Box, Chart, Ink, Mark, Series


def chart_of(*values, mark=Mark.LINE, **options):
    return Chart("Cash", [str(3067 + n) for n in range(len(values))], [Series("Balance", values, mark)], **options)


@pytest.mark.parametrize(
    ("chart", "scale"),
    [
        (chart_of(40_000_000, 12_345_678, money=True), ["400k", "300k", "200k", "100k", "0"]),
        (chart_of(-300_000, 1_400_000), ["1.5M", "1M", "500k", "0", "−500k"]),
        (chart_of(0, 0, money=True), ["1", "0"]),
        (chart_of(-3, suffix="%"), ["0%", "−1%", "−2%", "−3%"]),
    ],
)
def test_the_scale_is_round_and_holds_zero(chart, scale):
    assert [line.text for line in chart.gridlines] == scale


def test_an_area_closes_on_the_zero_line():
    (shape,) = chart_of(2, -2, 1, mark=Mark.AREA).shapes
    assert shape.area == "0,50 0,0 50,100 100,25 100,50"


def test_bars_stand_side_by_side_and_hang_below_zero():
    chart = Chart("Year", ["3067"], [Series("In", [3], Mark.BARS), Series("Out", [-1], Mark.BARS, Ink.BAD)])
    assert [(shape.ink, shape.bars) for shape in chart.shapes] == [
        (Ink.ACCENT, [Box(15, 0, 35, 75)]),
        (Ink.BAD, [Box(50, 75, 35, 25)]),
    ]


def test_the_summary_gives_the_trend_in_words():
    chart = chart_of(10_050, -200, 5_000, money=True)
    assert chart.summary == "Cash, 3067 to 3069. Balance: from 100.50 to 50, lowest −2, highest 100.50."


@given(st.lists(st.integers(-(10**14), 10**14), min_size=1, max_size=60))
def test_everything_stays_inside_the_plot_and_the_last_label_shows(values):
    chart = chart_of(*values, mark=Mark.BARS, money=True)
    for bar in chart.shapes[0].bars:
        assert min(bar.x, bar.y) >= 0
        assert max(bar.x + bar.width, bar.y + bar.height) <= 100.01
    assert len(chart.gridlines) <= 6
    assert len(chart.captions) <= 10
    assert chart.captions[0].text == chart.labels[-1]
