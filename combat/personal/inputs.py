from rest_framework import serializers

from characters.gear.rules.book import DamageType
from characters.health.rules.wounds import HARM_ROLLS
from characters.sheet.inputs import MOST_EDGE
from characters.sheet.rules import Gait
from combat.personal.rules.attacks import SITUATIONS, Cover
from core.web import fields
from core.web.inputs import Data, Input, own_modifiers

FARTHEST_M = 100_000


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
    modifiers = own_modifiers()
    specialty = serializers.BooleanField(required=False, help_text="Whether the skill's specialty applies.")
    edge = fields.Whole(0, MOST_EDGE, required=False)


class ShootInput(AttackInput):
    range_m = fields.Measure(0, FARTHEST_M, required=False, help_text="Short range if left out.")
    cover = fields.Option(Cover, required=False)
    aim = fields.Whole(0, 10, required=False, help_text="Turns of Careful Aim.")
    dice = fields.Dice(["attack", *HARM_ROLLS])

    def validate(self, attrs: Data) -> Data:
        return attrs | {"melee": False}


class MeleeInput(AttackInput):
    counter = serializers.BooleanField(
        required=False,
        help_text="Whether a defender who outdoes a successful attack strikes back, or only blocks.",
    )
    dice = fields.Dice(["attack", "defence", *HARM_ROLLS])

    def validate(self, attrs: Data) -> Data:
        return attrs | {"melee": True}


class DamageInput(TargetInput):
    bd = fields.Whole(0, 1000)
    ap = fields.Whole(0, 100, required=False)
    damage_type = fields.Option(DamageType, required=False)
    subduing = serializers.BooleanField(required=False)
    ignore_armor = serializers.BooleanField(required=False)
    dice = fields.Dice(HARM_ROLLS)


class MoveInput(ActorInput):
    gait = fields.Option(Gait, required=False)
    metres = fields.Whole(0, FARTHEST_M, required=False)
    prone = serializers.BooleanField(required=False, help_text="Whether the move ends lying down.")


class ReloadInput(ActorInput):
    weapon = serializers.UUIDField()


class FirstAidInput(ActorInput, TargetInput):
    dice = fields.Dice(["check"])
