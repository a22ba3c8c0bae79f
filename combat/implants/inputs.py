from rest_framework import serializers

from characters.implants.rules.neural import Cause
from combat.personal.inputs import HIT_ROLLS, ActorInput
from core.web import fields

MOST_CAUGHT = 30


class TakeWingInput(ActorInput):
    powered = serializers.BooleanField(required=False, help_text="Under thrust, for flight wings.")


class TouchDownInput(ActorInput):
    on_high = serializers.BooleanField(required=False, help_text="On a roof or a ledge, and not on the ground.")


class PlugInInput(ActorInput):
    on = serializers.BooleanField(required=False, help_text="False to unplug.")


class PartInput(ActorInput):
    implant = serializers.UUIDField(source="implant_id", help_text="The id of its trait.")


class EffuseInput(ActorInput):
    caught = serializers.ListField(
        child=serializers.UUIDField(), max_length=MOST_CAUGHT, required=False, help_text="Besides those on the sketch."
    )
    dice = fields.Dice(HIT_ROLLS)


class FeedBackInput(ActorInput):
    cause = fields.Option(Cause, required=False)
    dice = fields.Dice(HIT_ROLLS)
