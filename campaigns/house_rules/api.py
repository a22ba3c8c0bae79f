from rest_framework import serializers

from campaigns.house_rules.rules import SETTINGS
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


HouseRuleBookApi = BookApi.of(Catalogue("house rule", SETTINGS.values()), SettingOutput)
