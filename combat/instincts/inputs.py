from rest_framework import serializers

from combat.instincts.rules.mimicry import LONGEST_SOUND
from combat.instincts.rules.nerve import CIRCUMSTANCES, MOST_PROVOKED, Outcome
from combat.instincts.rules.orders import Command
from combat.personal.inputs import ActorInput
from core.web import fields
from core.web.inputs import Input, own_modifiers

COLDEST = 300


class FleeOrFightInput(ActorInput):
    group = serializers.BooleanField(
        required=False, help_text="All of its kind and side check, each with its own roll."
    )
    target = serializers.UUIDField(
        source="target_id", required=False, help_text="The opponent whose size counts. By default, the largest."
    )
    opponents = fields.Whole(0, 1000, source="count", required=False, help_text="By default, the foes in sight.")
    circumstances = serializers.ListField(
        child=fields.FromBook(CIRCUMSTANCES),
        max_length=len(CIRCUMSTANCES),
        required=False,
        help_text=f"Any of: {', '.join(each.key for each in CIRCUMSTANCES)}.",
    )
    provoked = fields.Whole(0, MOST_PROVOKED, required=False)
    modifiers = own_modifiers()
    outcome = fields.Option(Outcome, required=False, help_text="In place of a roll.")
    dice = fields.Dice(["check"])


class RageInput(ActorInput):
    dice = fields.Dice(["rage"])


class ColdInput(Input):
    actor = serializers.UUIDField(source="combatant_id", required=False, help_text="One of the kind that is meant.")
    degrees = fields.Whole(0, COLDEST, help_text="°C below the usual temperature of the habitat.")


class LearnSoundInput(ActorInput):
    sound = fields.Line(LONGEST_SOUND)
    modifiers = own_modifiers()
    dice = fields.Dice(["check"])


class MimicInput(LearnSoundInput):
    target = serializers.UUIDField(source="target_id", required=False)
    dice = fields.Dice(["check", "listener", "flee_or_fight"])


class OrderInput(ActorInput):
    animal = serializers.UUIDField(source="animal_id", help_text="The combatant that is commanded.")
    command = fields.Option(Command)
    target = serializers.UUIDField(source="target_id", required=False)
    suicidal = serializers.BooleanField(required=False)
    modifiers = own_modifiers()
    dice = fields.Dice(["check"])
