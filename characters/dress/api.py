from rest_framework import serializers

from characters.dress import inputs, services
from characters.identity.selectors import CHARACTERS
from core.web.api import Api, command, verb
from core.web.outputs import CheckOutput, Output, RollOutput


class DressedOutput(Output):
    text = serializers.CharField()
    rolls = RollOutput(many=True, help_text="Empty where a GM gave the margin.")
    outfit = serializers.UUIDField(source="outfit.pk", allow_null=True, help_text="The gear that was bought, if any.")


class DressApi(Api):
    queryset = CHARACTERS
    lookup_url_kwarg = "character_id"
    reading_actions = ("dress_odds",)

    dress = verb("dress", command(services.dress_up, inputs.DressInput, DressedOutput, status=201))
    dress_odds = verb("dress_odds", command(services.odds, inputs.DressOddsInput, CheckOutput))
