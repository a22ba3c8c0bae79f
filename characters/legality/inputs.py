from rest_framework import serializers

from characters.legality.rules.verdicts import LETTERS, PERMIT_LETTERS
from core.web import fields
from core.web.inputs import Input

COVERS = "An item, a machine, or a sort such as “Weapons”, “Support” or “BattleMech”."


class PermitInput(Input):
    character = serializers.UUIDField(source="character_id")
    issuer = fields.Line(source="name")
    legality = fields.Option(PERMIT_LETTERS, help_text="The highest that it allows.")
    covers = fields.Line(required=False, allow_blank=True, help_text=f"{COVERS} Left out, anything.")
    expires_on = fields.Day(required=False, allow_null=True, help_text="The last day on which it holds.")


class AmendLawInput(Input):
    place = fields.Line(source="name", required=False)
    covers = fields.Line(required=False, help_text=COVERS)
    legality = fields.Option(LETTERS, required=False)
    in_force = serializers.BooleanField(required=False)


class NewLawInput(AmendLawInput):
    campaign = serializers.UUIDField(source="campaign_id")
    place = fields.Line(source="name")
    covers = fields.Line(help_text=COVERS)
    legality = fields.Option(LETTERS)
