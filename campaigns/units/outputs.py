from typing import Any

from rest_framework import serializers

from campaigns.units.models import Personnel, Unit
from campaigns.units.selectors import Outfit, wage_of
from core.web import fields
from core.web.outputs import Output


class UnitOutput(Output):
    id = serializers.UUIDField(source="unit.id")
    campaign = serializers.UUIDField(source="unit.campaign_id")
    name = serializers.CharField(source="unit.name")
    treasury = fields.Money(source="balance")
    payroll = fields.Money(source="payroll.wages")
    reputation = serializers.IntegerField()
    reputation_xp = serializers.IntegerField()

    def to_representation(self, instance: Unit) -> dict[str, Any]:
        return super().to_representation(Outfit(instance))


class PersonnelOutput(Output):
    id = serializers.UUIDField(source="row.id")
    name = serializers.CharField(source="row.name")
    count = serializers.IntegerField(source="wage.count")
    salary = fields.Money(source="wage.salary")

    def to_representation(self, instance: Personnel) -> dict[str, Any]:
        return super().to_representation({"row": instance, "wage": wage_of(instance)})
