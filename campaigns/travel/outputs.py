from typing import Any

from rest_framework import serializers

from campaigns.calendar.outputs import AdvancePreviewOutput
from campaigns.contracts.outputs import AmountOutput
from campaigns.journeys.models import Journey
from core.places.fields import KnownPlace
from core.web.fields import Money
from core.web.outputs import Output


class PlaceOutput(Output):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    planet = serializers.UUIDField(source="planet.pk")
    name = serializers.CharField()
    secret = serializers.BooleanField()
    gravity = serializers.FloatField()
    pressure = serializers.CharField()
    composition = serializers.CharField()
    temperature_c = serializers.IntegerField(allow_null=True)
    frontier = serializers.BooleanField()
    tech = serializers.CharField(help_text="On the items' scale. Empty where the house rule decides.")


class PresentOutput(Output):
    kind = serializers.CharField(help_text="character, contract, landhold, encounter or species.")
    id = serializers.UUIDField()
    name = serializers.CharField()


class JourneyOutput(Output):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    origin = KnownPlace("origin_id")
    destination = KnownPlace("destination_id")
    jumps = serializers.IntegerField()
    days = serializers.IntegerField()
    departs = serializers.DateField()
    arrives = serializers.DateField()
    arrived = serializers.BooleanField()
    heads = serializers.IntegerField(required=False, help_text="For GMs.")
    fare = Money(required=False, help_text="For GMs.")
    refund = Money(required=False, help_text="For GMs.")

    def to_representation(self, instance: Journey) -> dict[str, Any]:
        shown = super().to_representation(instance)
        if not self.viewer.runs(instance.campaign_id):
            del shown["heads"], shown["fare"], shown["refund"]
        return shown


class JourneyPreviewOutput(Output):
    jumps = serializers.IntegerField(source="plan.jumps")
    days = serializers.IntegerField(source="plan.days")
    days_terms = AmountOutput(source="plan.legs.terms", many=True)
    arrives = serializers.DateField(source="plan.arrives")
    heads = serializers.IntegerField(source="plan.heads")
    fare = Money(source="plan.fare.value")
    fare_terms = AmountOutput(source="plan.fare.terms", many=True)
    contract = serializers.UUIDField(source="plan.contract.pk", allow_null=True)
    refund = Money(source="plan.refund.cash", allow_null=True)
    calendar = AdvancePreviewOutput(source="bulletin", help_text="The days on the way, without the fare.")
