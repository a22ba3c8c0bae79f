from typing import Any

from rest_framework import serializers

from campaigns.trinaries import selectors, warchest
from campaigns.trinaries.models import Trinary
from core.web.outputs import Output


class TrinaryOutput(Output):
    id = serializers.UUIDField()
    name = serializers.CharField()
    warchest = serializers.IntegerField(allow_null=True, help_text="Null for other players, unless Warchests are open.")
    bv_spent = serializers.IntegerField()

    def to_representation(self, trinary: Trinary) -> dict[str, Any]:
        figures = {
            "warchest": warchest.shown_balance(self.viewer, trinary),
            "bv_spent": selectors.force_of(trinary).battle_value,
        }
        return super().to_representation({**vars(trinary), **figures})
