from django.db import models

from core import limits
from core.access.claims import Claim
from core.access.models import Campaign
from core.records import Record, Subject


class BattlelordChart(Record):
    """A chart that a campaign has edited. Without lines it has the starter values."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+")
    key = models.CharField(max_length=40)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_battlelords_chart_of_a_kind")]

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=True)


class BattlelordChartLine(Record):
    chart = models.ForeignKey(BattlelordChart, models.PROTECT, related_name="lines")
    position = models.PositiveSmallIntegerField()
    low = models.PositiveSmallIntegerField(null=True)
    high = models.PositiveSmallIntegerField(null=True)
    key = models.CharField(max_length=20, blank=True)
    text = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    value = models.SmallIntegerField(null=True)

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["chart", "position"], name="one_chart_line_to_a_position")]

    def subject(self) -> Subject:
        return Subject(BattlelordChart, self.chart_id)
