from rest_framework import serializers

from characters.sheet.inputs import PrintInput
from core.rulebook.shown import Topic
from core.web.fields import Option
from core.web.inputs import Input


class PinTableInput(Input):
    table = serializers.CharField(max_length=60, help_text="A table's key.")
    pinned = serializers.BooleanField(required=False)


class PrintTablesInput(PrintInput):
    table = serializers.CharField(max_length=60, required=False, help_text="Only the table with this key.")
    topic = Option([topic.key for topic in Topic], required=False, help_text="Only this topic.")
    screen = serializers.BooleanField(required=False, help_text="Only the GM's screen.")
