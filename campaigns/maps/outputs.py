from typing import Any

from rest_framework import serializers

from campaigns.links.kinds import Scope
from campaigns.links.texts import Reader
from campaigns.maps.atlas import Atlas
from campaigns.maps.models import Pin
from core.web.outputs import Output, ValueOutput, WarningOutput, strings


class PinOutput(Output):
    id = serializers.UUIDField()
    planet = serializers.UUIDField(source="planet_id")
    cell = serializers.CharField()
    name = serializers.CharField()
    kind = serializers.CharField()
    secret = serializers.BooleanField()
    note = serializers.CharField(help_text="Markdown.")
    html = serializers.CharField(source="note", help_text="The note, rendered.")

    def to_representation(self, pin: Pin) -> dict[str, Any]:
        reader = Reader(Scope(self.viewer, pin.planet.system.campaign), [pin.note])
        note = reader.source(pin.note, editable=self.viewer.runs(pin.planet.campaign_id))
        return {**super().to_representation(pin), "note": note, "html": reader.html(pin.note)}


class MapCellOutput(ValueOutput):
    cell = serializers.CharField(source="cell.key")
    latitude = serializers.IntegerField(source="cell.latitude", help_text="In degrees, negative in the south.")
    temperature_c = serializers.IntegerField(allow_null=True)
    neighbors = strings(source="cell.neighbors")
    terrain = serializers.CharField(source="terrain.key")
    generated = serializers.CharField(source="generated.key")
    paint = serializers.CharField(source="paint.key", allow_null=True)
    label: Any = serializers.CharField()


class PlanetMapOutput(Output):
    planet = serializers.UUIDField(source="planet.pk")
    name = serializers.CharField(source="planet.name")
    seed = serializers.CharField(required=False, help_text="For GMs.")
    water_percent = serializers.IntegerField(help_text="Of the map as it is painted.")
    advice = WarningOutput(many=True)
    cells = MapCellOutput(many=True, source="in_order")
    pins = PinOutput(many=True)

    def to_representation(self, atlas: Atlas) -> dict[str, Any]:
        shown: dict[str, Any] = super().to_representation(atlas)
        if not self.viewer.runs(atlas.planet.campaign_id):
            del shown["seed"]  # it may repeat the whole system
        return shown
