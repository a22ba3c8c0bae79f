from rest_framework import serializers

from characters.sheet.inputs import ApproachInput, TaskInput
from core import limits
from core.web import fields

MOST_ASKED = 50


class CallOddsInput(TaskInput):
    campaign = serializers.UUIDField(source="campaign_id")
    characters = serializers.ListField(
        source="character_ids",
        child=serializers.UUIDField(),
        max_length=MOST_ASKED,
        required=False,
        help_text="Left out, every living player character.",
    )
    opponent = serializers.UUIDField(source="opponent_id", required=False, help_text="Makes it an opposed check.")
    against = TaskInput(required=False, help_text="The opponent's task: by default the same skill, unmodified.")


class CallInput(CallOddsInput):
    reason = fields.Line(limits.LINE_LENGTH, required=False)
    secret = serializers.BooleanField(required=False, help_text="Rolled at once, and no player learns of it.")
    dice = fields.Dice(help_text="For a secret call, faces or a total by the character's name.")


class AnswerInput(ApproachInput):
    character = serializers.UUIDField(source="character_id")
    dice = fields.Dice(["check"])
