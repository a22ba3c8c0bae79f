from collections import defaultdict

from combat.battlelords.charts.models import BattlelordChartLine
from combat.battlelords.charts.rules.charts import Charts
from combat.battlelords.charts.rules.layouts import Line
from core.access.models import Campaign


def charts_of(campaign: Campaign) -> Charts:
    """One query."""
    edited: dict[str, list[Line]] = defaultdict(list)
    rows = BattlelordChartLine.objects.filter(chart__campaign=campaign)
    for chart, low, high, key, text, value in rows.values_list("chart__key", "low", "high", "key", "text", "value"):
        edited[chart].append(Line(low, high, key, text, value))
    return Charts({chart: tuple(lines) for chart, lines in edited.items()}, campaign.house)
