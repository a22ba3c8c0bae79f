from rest_framework import serializers

from combat.fighters.rules.stance import Cover, Spot
from combat.personal.inputs import FARTHEST_M, HIT_ROLLS, ActorInput, AttackInput, TargetInput
from combat.personal.rules.attacks import SITUATIONS
from combat.ranged.rules.shots import Sight
from core.web import fields
from core.web.inputs import Data, Input

MOST_IN_A_BURST, MOST_SNAP_SHOTS, WIDEST_RADIUS_M = 100, 30, 100


class PointInput(Input):
    """Aimed at a combatant, or at a spot on the sketch."""

    target = serializers.UUIDField(source="target_id", required=False)
    x_m = fields.Whole(-FARTHEST_M, FARTHEST_M, required=False, help_text="With y_m, a spot in place of the target.")
    y_m = fields.Whole(-FARTHEST_M, FARTHEST_M, required=False)

    def validate(self, attrs: Data) -> Data:
        if ("x_m" in attrs) != ("y_m" in attrs):
            raise serializers.ValidationError({"y_m" if "x_m" in attrs else "x_m": "A spot takes both numbers."})
        if "x_m" in attrs:
            attrs["spot"] = Spot(attrs.pop("x_m"), attrs.pop("y_m"))
        return attrs


class SpreadInput(PointInput):
    caught = fields.ByName(
        child=fields.Measure(0, FARTHEST_M),
        required=False,
        help_text="For area and splash: metres from the impact, by a combatant's name or id. It overrides the sketch.",
    )


class RangedInput(AttackInput):
    range_m = fields.Measure(
        0, FARTHEST_M, required=False, help_text="If left out: by the sketch, or else as last time, or else short."
    )
    cover = fields.Option(
        Cover, required=False, help_text="If left out: the target's own, or else as in the last shot at them."
    )
    aim = fields.Whole(0, 10, required=False, help_text="For GMs: turns of Careful Aim, in place of those taken.")
    sight = fields.Option(Sight, required=False, help_text="Indirect fire has a spotter, and blind fire has none.")
    waived = serializers.ListField(
        child=fields.FromBook(SITUATIONS),
        max_length=len(SITUATIONS),
        required=False,
        help_text="Situations to leave out although positions or statuses imply them.",
    )
    dice = fields.Dice(["attack", "scatter", "stray", *HIT_ROLLS])


class ShootInput(SpreadInput, RangedInput):
    shots = fields.Whole(1, MOST_IN_A_BURST, required=False, help_text="More than one is a burst.")


class SnapShotsInput(SpreadInput, RangedInput):
    shots = fields.Whole(1, MOST_SNAP_SHOTS, required=False, help_text="As many as allowed if left out.")


class SuppressInput(PointInput, RangedInput):
    targets = serializers.ListField(
        child=serializers.UUIDField(), source="target_ids", max_length=fields.MOST_ENTRIES, required=False
    )
    radius_m = fields.Measure(
        0, WIDEST_RADIUS_M, required=False, help_text="Everyone this near the target or the spot is attacked too."
    )


class BlastInput(SpreadInput, ActorInput):
    weapon = fields.Line(required=False, help_text="The id or name of one of the actor's area weapons.")
    dice = fields.Dice(HIT_ROLLS)


class AimInput(ActorInput, TargetInput):
    pass


class ClearJamInput(ActorInput):
    weapon = fields.Line(required=False, help_text="Its id or name. The first that is jammed if left out.")
    dice = fields.Dice(["check"])


class PutOutInput(ActorInput):
    target = serializers.UUIDField(source="target_id", required=False, help_text="The actor if left out.")
