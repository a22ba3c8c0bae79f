from django.urls import include, path

from characters.experience import services as experience
from characters.health import services as health
from characters.sheet import inputs, services, views
from core.web.pages import submit

character_patterns = [
    path("sheet/", views.sheet, name="sheet"),
    path("sheet/sources/", views.sources, name="xp-sources"),
    path("sheet.pdf", views.printable, name="sheet-pdf"),
    path("roll/", submit(services.roll, inputs.RollInput), name="roll"),
    path("burn-edge/", submit(services.burn_edge, inputs.BurnEdgeInput), name="burn-edge"),
    path("buy-edge/", submit(services.buy_back_edge, inputs.BuyEdgeInput), name="buy-edge"),
    path("condition/", submit(health.set_condition, inputs.ConditionInput), name="condition"),
    path("rest/", submit(health.rest, inputs.RestInput), name="rest"),
    path("award/", submit(experience.award, inputs.AwardInput), name="award"),
]

urlpatterns = [path("characters/<uuid:character_id>/", include(character_patterns))]
