from rest_framework import serializers

from characters.health.rules.anatomy import Angle, BodyPart
from characters.health.rules.wounds import HARM_ROLLS
from characters.sheet.inputs import MOST_EDGE, known_circumstances
from combat.personal.rules.attacks import SITUATIONS
from core.web import fields
from core.web.inputs import Input, own_modifiers

FARTHEST_M = 100_000
SUIT_ROLLS = ("critical", "critical_rear", "critical_block", "critical_slot", "power_plant", "breach")
# Those that a hit calls for, and those of what may follow from it.
HIT_ROLLS = (*HARM_ROLLS, *SUIT_ROLLS, "feedback", "embolism", "rage", "flee_or_fight")


class ActorInput(Input):
    actor = serializers.UUIDField(source="combatant_id", help_text="The combatant who acts.")


class TargetInput(Input):
    target = serializers.UUIDField(source="target_id", error_messages={"required": "Choose a target."})


class AttackInput(ActorInput, TargetInput):
    weapon = fields.Line(required=False, help_text="The id or name of a carried weapon, or “Unarmed”.")
    situations = serializers.ListField(
        child=fields.FromBook(SITUATIONS),
        max_length=len(SITUATIONS),
        required=False,
        help_text=f"Any of: {', '.join(each.key for each in SITUATIONS)}.",
    )
    circumstances = known_circumstances()
    modifiers = own_modifiers()
    specialty = serializers.BooleanField(required=False, help_text="Whether the skill's specialty applies.")
    aimed_at = fields.Option(BodyPart, required=False)
    angle = fields.Option(Angle, required=False, help_text="Where the attack comes from.")
    edge = fields.Whole(0, MOST_EDGE, required=False)
