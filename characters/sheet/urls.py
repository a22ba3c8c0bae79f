from django.urls import include, path

from characters.experience import services as experience
from characters.health import services as health
from characters.sheet import edge, inputs, services, views
from core.web.pages import submit

character_patterns = [
    path("sheet/", views.sheet, name="sheet"),
    path("sheet/sources/", views.sources, name="xp-sources"),
    path("roll/", submit(services.roll, inputs.RollInput), name="roll"),
    path("basic-task/", submit(services.basic_task, inputs.BasicTaskInput, say=str), name="basic-task"),
    path("burn-edge/", submit(edge.burn_edge, inputs.BurnEdgeInput), name="burn-edge"),
    path("edge-save/", submit(edge.edge_save, inputs.EdgeSaveInput), name="edge-save"),
    path("buy-edge/", submit(edge.buy_back_edge, inputs.BuyEdgeInput), name="buy-edge"),
    path("condition/", submit(health.set_condition, inputs.ConditionInput), name="condition"),
    path("rest/", submit(health.rest, inputs.RestInput), name="rest"),
    path("award/", submit(experience.award, inputs.AwardInput), name="award"),
]

urlpatterns = [path("characters/<uuid:character_id>/", include(character_patterns))]
