from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from characters.gear.api import PartFilters
from characters.identity.selectors import playable_parts
from characters.protomechs import inputs, services
from characters.protomechs.models import ProtoMech
from characters.protomechs.rules.frames import Chassis
from characters.protomechs.selectors import PROTOMECHS, WEAPONS, Readout, weapons_of
from characters.stats.selectors import PROFILE_PARTS, profile_of
from core.web.api import Api, Resource, command, verb
from core.web.filters import Ordering, Search
from core.web.outputs import Output, integers


class ProtoWeaponOutput(Output):
    id = serializers.UUIDField()
    protomech = serializers.UUIDField(source="protomech_id")
    name = serializers.CharField()
    damage = serializers.CharField(source="gun.damage")
    hexes = integers(source="gun.hexes")
    ranges = integers(source="gun.ranges", help_text="In metres: short, medium and long.")
    shots = serializers.IntegerField(help_text="0 if it never runs out.")
    shots_left = serializers.IntegerField(source="gun.shots_left", allow_null=True)


class ProtoMechOutput(Output):
    id = serializers.UUIDField(source="protomech.id")
    character = serializers.UUIDField(source="protomech.character_id")
    vehicle = serializers.UUIDField(source="protomech.vehicle_id")
    name = serializers.CharField(source="frame.name")
    tons = serializers.IntegerField(source="frame.tons")
    chassis = serializers.ChoiceField([each.value for each in Chassis], source="frame.chassis")
    hands = serializers.IntegerField(source="frame.hands")
    walk_mp = serializers.IntegerField(source="frame.walk_mp")
    jump_mp = serializers.IntegerField(source="frame.jump_mp")
    glide_mp = serializers.IntegerField(source="frame.glide_mp")
    melee_weapon = serializers.BooleanField(source="frame.melee_weapon")
    edp_armor = serializers.BooleanField(source="frame.edp_armor")
    myomer_booster = serializers.BooleanField(source="frame.myomer_booster")
    armor = serializers.IntegerField(source="protomech.armor")
    damage = serializers.IntegerField(source="protomech.damage")
    bar = serializers.IntegerField(source="frame.bar")
    walk_m = serializers.IntegerField(source="frame.walk_m")
    run_m = serializers.IntegerField(source="frame.run_m")
    sprint_m = serializers.IntegerField()
    boosted_sprint_m = serializers.IntegerField(allow_null=True)
    climb_m = serializers.IntegerField(source="climb.value")
    leap_m = serializers.IntegerField()
    lifts_kg = serializers.IntegerField(source="frame.lifts_kg")
    weapons = ProtoWeaponOutput(many=True)

    def to_representation(self, instance: ProtoMech) -> dict[str, Any]:
        return super().to_representation(Readout(instance, weapons_of(instance), profile_of(instance.character)))


class ProtoMechFilters(PartFilters):
    search = Search("vehicle__search_name")
    ordering = Ordering(name="vehicle__search_name")


class ProtoWeaponFilters(PartFilters):
    search = Search("protomech__vehicle__search_name")
    ordering = Ordering(name="name")


class ProtoMechApi(Resource):
    """The figures that pilots' ProtoMechs fight by."""

    queryset = PROTOMECHS.prefetch_related("weapons", *(f"character__{part}" for part in PROFILE_PARTS)).order_by(
        "vehicle__search_name"
    )
    serializer_class = ProtoMechOutput
    filterset_class = ProtoMechFilters
    lookup_url_kwarg = "protomech_id"

    def get_queryset(self) -> QuerySet[Any]:
        return self.rows.filter(playable_parts(self.viewer))

    create = command(services.fit_out, inputs.NewProtoMechInput, ProtoMechOutput, status=201)
    partial_update = command(services.edit, inputs.EditProtoMechInput, ProtoMechOutput)
    refit = verb("refit", command(services.refit, gives=ProtoMechOutput))


class ProtoWeaponApi(Resource):
    """What ProtoMechs have mounted. A search goes by the machine's name."""

    queryset = WEAPONS.filter(protomech__vehicle__archived=False)
    serializer_class = ProtoWeaponOutput
    filterset_class = ProtoWeaponFilters
    lookup_url_kwarg = "protomech_weapon_id"

    def get_queryset(self) -> QuerySet[Any]:
        return self.rows.filter(playable_parts(self.viewer))

    create = command(services.mount_weapon, inputs.ProtoWeaponInput, ProtoWeaponOutput, status=201)
    destroy = command(services.remove_weapon, status=204)


ROUTES: dict[str, type[Api]] = {"protomechs": ProtoMechApi, "protomech-weapons": ProtoWeaponApi}
