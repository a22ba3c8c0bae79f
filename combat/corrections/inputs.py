from rest_framework import serializers

from characters.sheet.inputs import MOST_EDGE
from combat.fighters.rules.stance import Cover
from combat.personal.inputs import FARTHEST_M, HIT_ROLLS, ActorInput
from combat.personal.rules.budget import SIMPLE_ACTIONS
from core.web import fields
from core.web.inputs import Input

MOST_IN_A_GROUP = 30


class EntryInput(Input):
    entry = serializers.UUIDField(source="entry_id", help_text="The journal entry of the action.")


class EdgeSaveInput(ActorInput, EntryInput):
    against_unlucky = serializers.BooleanField(required=False, help_text="The GM spent Unlucky on this hit.")
    dice = fields.Dice(["edge", *HIT_ROLLS])


class BurnEdgeAfterInput(EntryInput):
    points = fields.Whole(1, MOST_EDGE, required=False)
    reroll = serializers.BooleanField(required=False)
    faces = fields.Faces(required=False, help_text="Of the reroll.")


class CorrectionInput(EntryInput):
    changes = fields.ByName(child=serializers.JSONField(), required=False, help_text="Any fields of the action's type.")
    modifier = fields.Whole(-30, 30, required=False, help_text="Added to those that it had.")
    faces = fields.Faces(required=False, help_text="Short for the `attack` or `check` of `dice`.")
    dice = fields.Dice(help_text="Rolls to replace, by name. The others stay as they fell.")


class RepeatInput(ActorInput):
    dice = fields.Dice()


class GroupAttackInput(Input):
    actors = serializers.ListField(
        source="combatant_ids",
        child=serializers.UUIDField(),
        allow_empty=False,
        max_length=MOST_IN_A_GROUP,
        error_messages=dict.fromkeys(("required", "empty"), "Choose who attacks."),
    )
    target = serializers.UUIDField(source="target_id", required=False)
    range_m = fields.Measure(0, FARTHEST_M, required=False, help_text="By default, each one's own.")
    cover = fields.Option(Cover, required=False)
    actions = fields.Whole(1, SIMPLE_ACTIONS, required=False, help_text="Simple actions for each, by default both.")
