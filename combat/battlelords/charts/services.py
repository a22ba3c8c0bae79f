from collections.abc import Sequence
from dataclasses import asdict
from uuid import UUID, uuid5

from combat.battlelords.basics.guard import adding_to_game, require_on
from combat.battlelords.charts.models import BattlelordChart, BattlelordChartLine
from combat.battlelords.charts.rules.charts import Chart, Lines, starters
from combat.battlelords.charts.rules.layouts import Layout, Line
from combat.battlelords.charts.rules.soundness import checked
from combat.battlelords.charts.selectors import charts_of
from core.access.claims import Right
from core.journal.change import Change
from core.outcome import Done
from core.users.models import User


def set_chart(*, actor: User, campaign_id: UUID, layout: Layout, lines: Sequence[Line]) -> Done[Chart]:
    """As GM, replace all the lines of one chart. Those of a rolled chart must cover 1 to 100, each roll once."""
    with adding_to_game(actor, campaign_id, Right.RUN) as change:
        chart = _store(change, layout, checked(layout, lines), "changed")
    return change.done(chart)


def reset_chart(*, actor: User, campaign_id: UUID, layout: Layout) -> Done[Chart]:
    """As GM, put one chart back to the starter values."""
    with adding_to_game(actor, campaign_id, Right.RUN) as change:
        chart = _store(change, layout, starters()[layout.key], "back to the starter values")
    return change.done(chart)


def _store(change: Change, layout: Layout, lines: Lines, how: str) -> Chart:
    campaign = require_on(change)
    edited = lines != starters()[layout.key]
    if lines != charts_of(campaign).lines(layout):
        # Always the same id, so that redoing an undone edit cannot bring back a second row.
        pk = uuid5(campaign.pk, f"battlelords chart {layout.key}")
        row = BattlelordChart.objects.filter(campaign=campaign, key=layout.key).first()
        row = row or change.create(BattlelordChart(pk=pk, campaign=campaign, key=layout.key))
        change.delete_all(list(row.lines.all()))
        if edited:
            change.create_all(
                [BattlelordChartLine(chart=row, position=place, **asdict(line)) for place, line in enumerate(lines)]
            )
        change.announce(f"Chart “{layout.name}”: {how}")
    return Chart(layout, lines, edited)
