from django.urls import path

from characters.munitions import inputs, views
from characters.munitions.services import packs, rounds
from core.web.pages import submit

urlpatterns = [
    path("gear/<uuid:gear_id>/supplies/", views.supplies, name="gear-supplies"),
    path("gear/<uuid:gear_id>/munitions/", submit(rounds.buy, inputs.RoundsInput), name="gear-munitions"),
    path("gear/<uuid:gear_id>/load/", submit(rounds.load, inputs.LoadInput), name="gear-load"),
    path("gear/<uuid:gear_id>/swap-pack/", submit(packs.swap, inputs.SwapInput), name="gear-swap-pack"),
    path("gear/<uuid:gear_id>/recharge/", submit(packs.recharge, inputs.RechargeInput), name="gear-recharge"),
    path("gear/<uuid:gear_id>/run/", submit(packs.run, inputs.RunInput), name="gear-run"),
    path("gear/<uuid:gear_id>/switch/", submit(packs.switch, inputs.SwitchInput), name="gear-switch"),
]
