from typing import Any

from rest_framework import serializers

from characters.gear.api import ItemOutput, PossessionOutput
from characters.shop.models import Stashed
from characters.shop.rules.browsing import Listing
from characters.shop.selectors import stashed_as_held
from core.web.fields import Money
from core.web.outputs import Output, ValueOutput, WarningOutput, strings


class PriceTermOutput(Output):
    label: Any = serializers.CharField()
    value = Money()


class ShopStandingOutput(ValueOutput):
    price = Money(source="price.value", help_text="What it costs here.")
    price_terms = PriceTermOutput(source="price.terms", many=True)
    rating = serializers.CharField(allow_null=True, help_text="With the step for an import.")
    imported = serializers.BooleanField(help_text="Whether this is outside the realm that makes it.")
    made_in = strings(source="item.affiliations")
    exists = serializers.BooleanField(help_text="In this era.")
    findable = serializers.BooleanField()
    affordable = serializers.BooleanField(allow_null=True, help_text="Null without a character.")
    legal = serializers.BooleanField(allow_null=True, help_text="Null without a character.")
    lawfulness = serializers.CharField(allow_null=True, help_text="By local law and their permits alone.")
    objection = WarningOutput(allow_null=True)


class ListingOutput(ItemOutput):
    here = ShopStandingOutput(required=False)

    def to_representation(self, instance: Listing) -> dict[str, Any]:
        return super().to_representation(instance.item) | {"here": self.fields["here"].to_representation(instance)}


class ShelfOutput(Output):
    kind = serializers.CharField()
    categories = strings()


class TradeOutput(Output):
    name = serializers.CharField()
    quantity = serializers.IntegerField()
    price = Money()
    received = serializers.UUIDField(source="received_id", allow_null=True, help_text="The taker's line of gear.")


class StashedOutput(PossessionOutput):
    campaign = serializers.UUIDField(required=False)

    def to_representation(self, instance: Stashed) -> dict[str, Any]:
        return super().to_representation(stashed_as_held(instance)) | {"campaign": str(instance.campaign_id)}


class KitLineOutput(Output):
    id = serializers.UUIDField()
    kit = serializers.UUIDField(source="kit_id")
    item = serializers.CharField(source="item_key")
    name = serializers.CharField(source="item.name")
    quantity = serializers.IntegerField()
    equipped = serializers.BooleanField()
    reloads = serializers.IntegerField()


class KitOutput(Output):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    name = serializers.CharField()
    cost = Money()
    lines = KitLineOutput(many=True)
