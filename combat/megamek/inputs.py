from rest_framework import serializers

from characters.exchange.inputs import Numbers
from core.web.inputs import Input


class ForceOptions(Input):
    link_pilots = serializers.BooleanField(
        required=False, help_text="For a force: whether a character with a pilot's name becomes that pilot."
    )
    pilots_own = serializers.BooleanField(
        required=False, help_text="For a force: whether such a character also owns the machine."
    )
    secret = serializers.BooleanField(required=False, help_text="For a force: whether players are kept from seeing it.")


class MegaMekFileInput(Input):
    file = serializers.FileField(allow_empty_file=True, error_messages={"required": "Choose a file."})


class DesignsFileInput(MegaMekFileInput):
    replace = serializers.BooleanField(required=False)


class ForceFileInput(MegaMekFileInput, ForceOptions):
    only = Numbers(required=False)
    unit = serializers.UUIDField(source="unit_id", required=False, allow_null=True)
