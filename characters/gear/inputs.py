from rest_framework import serializers

from characters.gear.rules.quality import QUALITIES
from characters.gear.services import MOST_OF_ONE
from core.web import fields
from core.web.inputs import Input


class QuantityInput(Input):
    quantity = fields.Whole(1, 1000, required=False)


class RepairInput(Input):
    points = fields.Whole(1, 100, required=False, help_text="All that it has lost if left out.")


class BuyInput(QuantityInput):
    character = serializers.UUIDField(source="character_id")
    item = fields.Line(source="item_name", help_text="Its name or key.")
    equipped = serializers.BooleanField(required=False)
    free = serializers.BooleanField(required=False)
    quality = fields.FromBook(
        QUALITIES, required=False, help_text="Discount, Standard, Gold, Platinum or Cutting Edge."
    )


class AdjustInput(Input):
    equipped = serializers.BooleanField(required=False)
    stowed = serializers.BooleanField(required=False, help_text="Owned but not carried, so it weighs nothing.")
    quantity = fields.Whole(0, MOST_OF_ONE, required=False)
    loaded = fields.Whole(0, MOST_OF_ONE, required=False)
    uses_left = fields.Whole(0, MOST_OF_ONE, required=False, help_text="Of an item with a limited number.")
    spare = fields.Whole(0, MOST_OF_ONE, required=False)
