from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from characters.shop.outputs import ListingOutput
from characters.shop.selectors import setting
from combat.comparison.inputs import ComparisonInput
from combat.comparison.selectors import compare
from core.web.api import Api
from core.web.outputs import CheckOutput, Output, integers


class DamageForecastOutput(Output):
    rounds = serializers.IntegerField(help_text="More than 1 for a burst.")
    check = CheckOutput()
    chance = serializers.FloatField(help_text="To hit.")
    on_a_hit = serializers.FloatField(help_text="The mean damage of a hit, after armor.")
    expected = serializers.FloatField(help_text="The mean damage of an attack, misses included.")
    exactly = serializers.CharField(source="expected", help_text="The same, as a fraction.")


class ComparedOutput(Output):
    asked = serializers.CharField()
    item = ListingOutput(source="listing")
    bar = integers(source="held.bar", allow_null=True, help_text="After wear.")
    forecasts = DamageForecastOutput(many=True, allow_null=True, help_text="Empty for a target out of range.")


@extend_schema_serializer(many=False)
class ItemComparisonOutput(Output):
    armor = serializers.CharField(source="armor.name", allow_null=True)
    weapon = serializers.CharField(source="weapon.name", allow_null=True)
    items = ComparedOutput(source="columns", many=True)


class ComparisonApi(Api):
    serializer_class = ItemComparisonOutput
    filter_backends = ()
    pagination_class = None

    @extend_schema(parameters=[ComparisonInput])
    def list(self, request: Request) -> Response:
        """Items side by side, with the exact damage to expect of each weapon against an armor."""
        asked = ComparisonInput.read_query(request.query_params)
        place = setting(self.viewer, asked.pop("campaign_id", None), asked.pop("character_id", None))
        return Response(self.show(ItemComparisonOutput, compare(self.viewer, *place, **asked)))
