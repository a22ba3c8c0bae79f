from rest_framework import serializers

from combat.corrections import inputs
from combat.corrections.services import replay, shortcuts
from combat.personal.outputs import ActedOutput
from core.web.api import Api, command, verb
from core.web.outputs import Output


class DifferenceOutput(Output):
    about = serializers.CharField()
    before = serializers.CharField()
    after = serializers.CharField()


class CorrectedOutput(Output):
    entries = DifferenceOutput(many=True, help_text="The corrected one, and each later one that now reads otherwise.")
    unchanged = serializers.IntegerField()
    combatants = DifferenceOutput(many=True)


class GroupActionOutput(Output):
    entry = serializers.UUIDField()
    result = ActedOutput(source="value")


class VolleyOutput(Output):
    """Its own `entry` is the first action's: undo that with `and_later` to take them all back."""

    actions = GroupActionOutput(many=True)


class CorrectionRoutes(Api):
    correct = verb("correct", command(replay.correct, inputs.CorrectionInput, CorrectedOutput))
    preview_correction = verb("preview_correction", command(replay.preview, inputs.CorrectionInput, CorrectedOutput))
    burn_edge = verb("burn_edge", command(replay.burn_edge, inputs.BurnEdgeAfterInput, ActedOutput, status=201))
    repeat = verb("repeat", command(shortcuts.repeat, inputs.RepeatInput, ActedOutput, status=201))
    group_attack = verb(
        "group_attack", command(shortcuts.group_attack, inputs.GroupAttackInput, VolleyOutput, status=201)
    )
