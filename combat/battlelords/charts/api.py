from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from combat.battlelords.basics.guard import playing_campaign
from combat.battlelords.charts import inputs, services
from combat.battlelords.charts.outputs import BattlelordChartOutput, BattlelordChartsOutput
from combat.battlelords.charts.rules.layouts import LAYOUTS
from combat.battlelords.charts.selectors import charts_of
from core.access.models import Campaign
from core.web.api import Api, also, command, verb


class ChartsApi(Api):
    queryset = Campaign.objects.all()
    lookup_url_kwarg = "campaign_id"

    @extend_schema(responses=BattlelordChartsOutput)
    @action(detail=True)
    def charts(self, request: Request, campaign_id: UUID) -> Response:
        """The charts that the primer names but does not print. All their values are house values."""
        charts = charts_of(playing_campaign(self.viewer, campaign_id))
        return Response(self.show(BattlelordChartsOutput, {"charts": [charts.chart(layout) for layout in LAYOUTS]}))

    set_chart = also(
        charts, "patch", "set_chart", command(services.set_chart, inputs.ChartInput, BattlelordChartOutput)
    )
    reset_chart = verb("reset_chart", command(services.reset_chart, inputs.WhichChartInput, BattlelordChartOutput))
