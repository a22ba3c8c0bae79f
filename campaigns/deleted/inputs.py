from rest_framework import serializers

from campaigns.deleted.kinds import KINDS
from core.web import fields
from core.web.inputs import Input


class DeletedQuery(Input):
    kind = fields.Option(KINDS, required=False)
    search = fields.Line(required=False, help_text="Words of its name, or of what it was part of.")


class RestoreDeletedInput(Input):
    kind = fields.Option(KINDS)
    id = serializers.UUIDField(source="record_id")
