from rest_framework import serializers

from campaigns.schedule.events import Topic
from core.web import fields
from core.web.outputs import Output


class EventOutput(Output):
    date = serializers.DateField()
    topic = serializers.ChoiceField([topic.value for topic in Topic])
    text = serializers.CharField()
    amount = fields.Money()


class AdvancedOutput(Output):
    date = serializers.DateField()
    events = EventOutput(many=True)
    decisions = EventOutput(many=True, help_text="Those left open.")
