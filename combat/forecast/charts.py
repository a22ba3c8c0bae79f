from collections.abc import Sequence
from fractions import Fraction
from statistics import mean

from combat.forecast.rules.cases import Case
from combat.forecast.rules.tally import Event, Tally
from core.charts import Chart, Ink, Mark, Series
from core.rounding import nearest

MOST_COLUMNS = 25
ENDINGS = (("Party wins", Event.WIN, Ink.GOOD), ("Party loses", Event.DEFEAT, Ink.BAD), ("Draw", Event.DRAW, Ink.MUTED))


def lengths(tally: Tally) -> Chart:
    """The share of all runs that end in each turn, and how. The last column also holds the few that go on longer."""
    last = max(1, min(MOST_COLUMNS, tally.turns_within(Fraction(98, 100))))
    series = []
    for name, event, ink in ENDINGS:
        counts = [0] * last
        for turns, count in tally.lengths(event).items():
            counts[min(max(turns, 1), last) - 1] += count
        if any(counts):
            series.append(Series(name, [_percent(Fraction(count, tally.runs)) for count in counts], Mark.BARS, ink))
    labels = [*map(str, range(1, last)), f"{last}{'+' * (max(tally.lengths()) > last)}"]
    return Chart("Fights that end in each turn", labels, series, suffix="%")


def fates(case: Case) -> Chart:
    """For the average member of the party, and of its enemies."""
    series = []
    for name, ours, ink in (("The party", True, Ink.COOL), ("Its enemies", False, Ink.ACCENT)):
        members = [each for each in case.fates if (each.side == case.matchup.party) == ours]
        columns = zip(*((each.wounded, each.downed, each.killed) for each in members), strict=True)
        means = [_percent(mean(each.chance for each in column)) for column in columns]
        series.append(Series(name, means, Mark.BARS, ink))
    return Chart("What befalls the average combatant", ["Wounded", "Downed", "Killed"], series, suffix="%")


def risks(cases: Sequence[Case], risk: Event, allowed: int) -> Chart:
    series = [
        Series("Risk", [_percent(each.tally.chance(risk).chance) for each in cases], Mark.BARS, Ink.BAD),
        Series("What you accept", [allowed] * len(cases), Mark.LINE, Ink.ACCENT),
    ]
    return Chart("The risk by number of enemies", [str(each.enemies) for each in cases], series, suffix="%")


def _percent(chance: Fraction) -> int:
    return nearest(100 * chance)
