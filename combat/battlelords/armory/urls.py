from django.urls import URLPattern, path

from combat.battlelords.armory import inputs, services, views
from combat.battlelords.armory.racks import ARMOR, MATRICES, WEAPONS, Rack
from combat.battlelords.armory.services import on
from core.web.inputs import Input
from core.web.pages import submit


def _routes(rack: Rack, new: type[Input], changed: type[Input]) -> list[URLPattern]:
    root, name = f"battlelords/armory/{rack.plural}/", f"armory-{rack.noun}"
    one = f"{root}<uuid:listing_id>/"
    return [
        path(f"{root}new/", submit(on(rack, services.add), new), name=f"{name}-new"),
        path(f"{one}edit/", submit(on(rack, services.edit), changed), name=f"{name}-edit"),
        path(f"{one}delete/", submit(on(rack, services.delete)), name=f"{name}-delete"),
        path(f"{one}restore/", submit(on(rack, services.restore)), name=f"{name}-restore"),
    ]


urlpatterns = [
    path("campaigns/<uuid:campaign_id>/battlelords/armory/", views.armory, name="battlelord-armory"),
    *_routes(WEAPONS, inputs.NewListedWeaponInput, inputs.WeaponFiguresInput),
    *_routes(ARMOR, inputs.NewListedArmorInput, inputs.ArmorFiguresInput),
    *_routes(MATRICES, inputs.NewListedMatrixInput, inputs.MatrixFiguresInput),
]
