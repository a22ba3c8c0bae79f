from typing import Any
from uuid import UUID

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers

from campaigns.house_rules.rules import SETTINGS, settings_shown
from core.rulebook.catalogue import Catalogue
from core.web.book import BookApi
from core.web.outputs import Output


class SettingOutput(Output):
    key = serializers.CharField()
    name = serializers.CharField()
    help = serializers.CharField()
    kind = serializers.CharField()
    basis = serializers.CharField()
    default = serializers.JSONField()
    low = serializers.IntegerField(required=False)
    high = serializers.IntegerField(required=False)
    options = serializers.DictField(child=serializers.CharField(), required=False)


@extend_schema(parameters=[OpenApiParameter("campaign", UUID, description="Adds those of the other games it plays.")])
class HouseRuleBookApi(BookApi):
    """Every house rule, with its default."""

    catalogue = Catalogue("house rule", SETTINGS.values())
    serializer_class = SettingOutput

    def search(self, query: str) -> list[Any]:
        shown = {setting.key for setting in settings_shown(self.house)}
        return [setting for setting in super().search(query) if setting.key in shown]
