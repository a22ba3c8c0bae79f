from rest_framework import serializers

from characters.sheet.inputs import MOST_EDGE, known_circumstances
from combat.encounters.inputs import EXTENT_M
from combat.fighters.rules.stance import FURTHEST_UP_OR_DOWN_M
from combat.personal.inputs import HIT_ROLLS, ActorInput, TargetInput
from combat.personal.rules.attacks import SITUATIONS
from combat.protomechs.rules.blows import Limb
from core.web import fields
from core.web.inputs import own_modifiers

MOST_KG, MOST_NAMED, WIDEST_GAP_M = 30_000, 50, 100


class SwitchInput(ActorInput):
    on = serializers.BooleanField(required=False, help_text="Left out, it is switched on.")


class LiftInput(ActorInput):
    kg = fields.Whole(0, MOST_KG, help_text="0 to put the load down.")


class LeapInput(ActorInput):
    metres = fields.Whole(1, WIDEST_GAP_M)
    target = serializers.UUIDField(source="target_id", required=False, help_text="The combatant to leap towards.")
    away = serializers.BooleanField(required=False, help_text="Leap away from `target` instead.")


class ClimbInput(ActorInput):
    altitude_m = fields.Whole(0, FURTHEST_UP_OR_DOWN_M, help_text="The height to climb to.")
    modifiers = own_modifiers()
    edge = fields.Whole(0, MOST_EDGE, required=False)
    dice = fields.Dice(["check", *HIT_ROLLS])


class OnslaughtInput(ActorInput, TargetInput):
    also = serializers.ListField(
        child=serializers.UUIDField(),
        max_length=MOST_NAMED,
        required=False,
        help_text="Others who are caught. Those on the sketch are found without it.",
    )
    situations = serializers.ListField(child=fields.FromBook(SITUATIONS), max_length=len(SITUATIONS), required=False)
    circumstances = known_circumstances()
    modifiers = own_modifiers()
    edge = fields.Whole(0, MOST_EDGE, required=False, help_text="It counts on the first roll.")
    dice = fields.Dice(["attack", "defence", *HIT_ROLLS])


class SweepInput(OnslaughtInput):
    limb = fields.Option(Limb, required=False, help_text="Left out, the best that it has.")
    edp = serializers.BooleanField(required=False, help_text="Discharge its EDP armor with a hand or a foot.")
    single = serializers.BooleanField(required=False, help_text="Strike the target alone.")


class StampedeInput(OnslaughtInput):
    metres = fields.Whole(1, EXTENT_M, required=False, help_text="Left out, to just beyond the target.")
