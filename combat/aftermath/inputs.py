from typing import Any

from rest_framework import serializers

from characters.advancement.inputs import GroupAwardInput
from core.web import fields


def _characters(**options: Any) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.UUIDField(), max_length=fields.MOST_ENTRIES, required=False, **options
    )


class ByItem(fields.ByName):
    def to_internal_value(self, data: Any) -> Any:
        takers = super().to_internal_value(data)
        return {serializers.UUIDField().run_validation(key): taker for key, taker in takers.items()}


class SpoilsInput(GroupAwardInput):
    campaign = None  # type: ignore[assignment]
    characters = _characters(
        source="character_ids", help_text="Those who share it. Left out, the living player characters who fought."
    )
    gear = ByItem(child=serializers.UUIDField(), required=False, help_text="Who takes which item, by their ids.")
    gear_to = serializers.UUIDField(required=False, help_text="Who takes all the other gear of the fallen.")
    money_to = _characters(help_text="Those who split the money of the fallen.")
