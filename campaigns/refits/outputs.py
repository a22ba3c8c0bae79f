from rest_framework import serializers

from core.web.outputs import Output


class ElementStateOutput(Output):
    id = serializers.UUIDField()
    name = serializers.CharField()
    condition = serializers.IntegerField(source="wear")
    needs_reload = serializers.BooleanField()
    crew_hits = serializers.IntegerField()
    crew_dead = serializers.IntegerField()
    edge = serializers.IntegerField()
    advanced_tons = serializers.IntegerField()
    bomb_tons = serializers.IntegerField()


class ElementConditionsOutput(Output):
    elements = ElementStateOutput(many=True)
