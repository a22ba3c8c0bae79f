from django.urls import path

from combat.battlefield import inputs
from combat.battlefield.services import moving, terrain, units
from core.web.pages import submit

MAP = "battles/<uuid:battle_id>/map/"
UNIT = "participants/<uuid:participant_id>/"

urlpatterns = [
    path(MAP, submit(terrain.lay_out, inputs.BattlefieldInput), name="battlefield-lay-out"),
    path(f"{MAP}remove/", submit(terrain.remove), name="battlefield-remove"),
    path(f"{MAP}paint/", submit(terrain.paint, inputs.HexStrokeInput), name="battlefield-paint"),
    path(f"{MAP}deploy/", submit(units.deploy, inputs.DeploymentInput), name="battlefield-deploy"),
    path(f"{UNIT}place/", submit(units.place, inputs.HexPlaceInput), name="battlefield-place"),
    path(f"{UNIT}move-to/", submit(moving.move_to, inputs.HexMoveInput), name="battlefield-move"),
]
