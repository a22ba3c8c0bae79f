from rest_framework import serializers

from core.web.outputs import Output, strings


class BattlelordChartLineOutput(Output):
    low = serializers.IntegerField(allow_null=True)
    high = serializers.IntegerField(allow_null=True)
    key = serializers.CharField()
    text = serializers.CharField()
    value = serializers.IntegerField(allow_null=True)


class BattlelordChartOutput(Output):
    key = serializers.CharField(source="layout.key")
    name = serializers.CharField(source="layout.name")
    help = serializers.CharField(source="layout.help")
    parts = strings(source="layout.parts", help_text="The parts of a line that this chart uses.")
    options = serializers.DictField(
        source="layout.options", child=serializers.CharField(), help_text="What a line's key may be."
    )
    edited = serializers.BooleanField(help_text="Otherwise it has starter values, which are not the game's.")
    lines = BattlelordChartLineOutput(many=True)


class BattlelordChartsOutput(Output):
    charts = BattlelordChartOutput(many=True)
