from rest_framework import serializers

from characters.legality.rules.verdicts import Lawfulness
from core.web.outputs import BookEntryOutput, Output


class PermitOutput(Output):
    id = serializers.UUIDField()
    character = serializers.UUIDField(source="character_id")
    issuer = serializers.CharField(source="name")
    legality = serializers.CharField()
    covers = serializers.CharField(help_text="Blank for anything.")
    expires_on = serializers.DateField(allow_null=True)
    expired = serializers.BooleanField()


class LocalLawOutput(Output):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    place = serializers.CharField(source="name")
    covers = serializers.CharField()
    legality = serializers.CharField()
    in_force = serializers.BooleanField()


class GroundOutput(Output):
    reason = serializers.CharField()
    legality = serializers.CharField()


class OutfitOutput(Output):
    unit = BookEntryOutput()
    parts = BookEntryOutput(many=True)
    weapons = BookEntryOutput(many=True)
    weapons_kg = serializers.IntegerField()
    fire_control = serializers.CharField()
    defensive = serializers.BooleanField()
    legality = serializers.CharField(help_text="Before local law.")


class LegalVerdictOutput(Output):
    id = serializers.UUIDField(help_text="Of the vehicle or the gear.")
    name = serializers.CharField()
    is_vehicle = serializers.BooleanField()
    legality = serializers.CharField()
    working = GroundOutput(many=True)
    needs_permit = serializers.BooleanField()
    lawfulness = serializers.ChoiceField([each.value for each in Lawfulness])
    permit_from = serializers.CharField(source="permit.issuer", allow_null=True)


class PapersOutput(Output):
    holdings = LegalVerdictOutput(source="verdicts", many=True, help_text="Every vehicle, and restricted gear.")
    permits = PermitOutput(many=True)
