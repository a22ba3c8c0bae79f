from rest_framework import serializers

from core import limits
from core.web import fields
from core.web.inputs import Input


class PreviewInput(Input):
    to = fields.Day()


class AdvanceInput(PreviewInput):
    aim = fields.Day(required=False, help_text="A later date, to which the step's report then offers to go on.")
    dice = fields.Dice()


class TimelineInput(Input):
    year = fields.Whole(1000, 9000, required=False, help_text="By default, the newest of all years.")


class EditReminderInput(Input):
    date = fields.Day(required=False)
    text = fields.Line(limits.LINE_LENGTH, required=False)
    secret = serializers.BooleanField(required=False)
    done = serializers.BooleanField(required=False)


class NewReminderInput(Input):
    campaign = serializers.UUIDField(source="campaign_id")
    date = fields.Day()
    text = fields.Line(limits.LINE_LENGTH)
    secret = serializers.BooleanField(required=False, help_text="True unless it is given.")
