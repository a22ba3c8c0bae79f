from django.urls import path

from characters.gear import services, views
from characters.gear.inputs import AdjustInput, BuyInput, QuantityInput, RepairInput
from core.web.pages import submit

urlpatterns = [
    path("gear/new/", submit(services.buy, BuyInput, say=lambda gear: f"Added {gear}."), name="gear-buy"),
    path("gear/<uuid:gear_id>/", submit(services.adjust, AdjustInput), name="gear-adjust"),
    path("gear/<uuid:gear_id>/about/", views.item, name="gear-item"),
    path("gear/<uuid:gear_id>/drop/", submit(services.drop), name="gear-drop"),
    path("gear/<uuid:gear_id>/reloads/", submit(services.buy_reloads, QuantityInput), name="gear-reloads"),
    path("gear/<uuid:gear_id>/reload/", submit(services.reload), name="gear-reload"),
    path("gear/<uuid:gear_id>/repair/", submit(services.repair, RepairInput), name="gear-repair"),
]
