from rest_framework import serializers

from core import limits
from core.access.models import Role
from core.web import fields
from core.web.inputs import Input


class JoinInput(Input):
    invite = fields.Line(limits.LINE_LENGTH, help_text="An invite's code, or its whole link.")


class RoleInput(Input):
    role = fields.Option(Role)


class InviteInput(Input):
    campaign = serializers.UUIDField(source="campaign_id")
    role = fields.Option(Role, required=False)
