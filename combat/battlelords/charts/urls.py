from django.urls import path

from combat.battlelords.charts import inputs, services, views
from core.web.pages import submit

CHARTS = "campaigns/<uuid:campaign_id>/battlelords/charts/"

urlpatterns = [
    path(CHARTS, views.charts, name="battlelord-charts"),
    path(f"{CHARTS}edit/", submit(services.set_chart, inputs.ChartInput), name="battlelord-chart-edit"),
    path(f"{CHARTS}reset/", submit(services.reset_chart, inputs.WhichChartInput), name="battlelord-chart-reset"),
]
