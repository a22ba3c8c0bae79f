from rest_framework import serializers

from core.web.inputs import Input


class UndoInput(Input):
    and_later = serializers.BooleanField(
        required=False, help_text="For a GM: also undo the later entries that rest on this one."
    )
