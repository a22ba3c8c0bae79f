from rest_framework import serializers

from campaigns.units.rules.force import ForceType, Size
from campaigns.units.rules.pay import ROLES, Quality, Status
from core.web import fields
from core.web.inputs import Input

MOST_XP = 100_000
LARGEST_GROUP = 100_000


class NewUnitInput(Input):
    campaign = serializers.UUIDField(source="campaign_id")
    name = fields.Line()
    leader = serializers.UUIDField(source="leader_id", required=False, allow_null=True)
    open_books = serializers.BooleanField(required=False, help_text="Whether every player may read it.")
    size = fields.Option(Size, required=False)
    force_type = fields.Option(ForceType, required=False)
    treasury = fields.Money(required=False)
    reputation_xp = fields.Whole(-MOST_XP, MOST_XP, required=False)


class EnlistInput(Input):
    unit = serializers.UUIDField(source="unit_id")
    character = serializers.UUIDField(source="character_id", required=False, allow_null=True)
    name = fields.Line(required=False)
    role = fields.FromBook(ROLES)
    count = fields.Whole(1, LARGEST_GROUP, required=False)
    quality = fields.Option(Quality, required=False)
    officer = serializers.BooleanField(required=False)
    anti_mech = serializers.BooleanField(required=False)
    salary = fields.Money(source="agreed_salary", required=False, allow_null=True)
    status = fields.Option(Status, required=False)
