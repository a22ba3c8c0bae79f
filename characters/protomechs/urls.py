from django.urls import path

from characters.protomechs import inputs, services, views
from core.web.pages import submit

PROTOMECH = "protomechs/<uuid:protomech_id>"

urlpatterns = [
    path("vehicles/<uuid:vehicle_id>/protomech/", views.protomech, name="protomech"),
    path("protomechs/new/", submit(services.fit_out, inputs.NewProtoMechInput), name="protomech-fit-out"),
    path(f"{PROTOMECH}/", submit(services.edit, inputs.EditProtoMechInput), name="protomech-edit"),
    path(f"{PROTOMECH}/refit/", submit(services.refit), name="protomech-refit"),
    path("protomech-weapons/new/", submit(services.mount_weapon, inputs.ProtoWeaponInput), name="protomech-arm"),
    path(
        "protomech-weapons/<uuid:protomech_weapon_id>/remove/", submit(services.remove_weapon), name="protomech-disarm"
    ),
]
