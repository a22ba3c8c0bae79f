from rest_framework import serializers

from characters.gear.rules.book import DamageType
from characters.health.rules.anatomy import BodyPart
from characters.munitions.inputs import LoadInput, SwapInput, SwitchInput
from characters.sheet.inputs import MOST_EDGE, bundle_steps
from combat.fighters.rules.senses import Sense
from combat.personal.inputs import HIT_ROLLS, ActorInput, TargetInput
from core import limits
from core.web import fields
from core.web.inputs import own_modifiers


class DamageInput(TargetInput):
    bd = fields.Whole(0, 1000)
    ap = fields.Whole(0, 100, required=False)
    damage_type = fields.Option(DamageType, required=False)
    subduing = serializers.BooleanField(required=False)
    ignore_armor = serializers.BooleanField(required=False)
    aimed_at = fields.Option(BodyPart, required=False)
    ambient = serializers.BooleanField(required=False, help_text="Fire, cold or poison, which has no location.")
    dice = fields.Dice(HIT_ROLLS)


class FallInput(TargetInput):
    metres = fields.Whole(1, 5000)
    soft_ground = serializers.BooleanField(required=False)
    dice = fields.Dice(HIT_ROLLS)


class ReadyWeaponInput(ActorInput):
    weapon = serializers.UUIDField()


class ReloadInput(LoadInput, ReadyWeaponInput):
    pass


class SwapPackInput(SwapInput, ActorInput):
    gear = serializers.UUIDField(source="gear_id")


class SwitchGearInput(SwitchInput, ActorInput):
    gear = serializers.UUIDField(source="gear_id")


class DoseInput(ActorInput):
    gear = serializers.UUIDField(source="gear_id")
    target = serializers.UUIDField(source="target_id", required=False, help_text="By default, the one who acts.")


class RolledActionInput(ActorInput):
    modifiers = own_modifiers()
    edge = fields.Whole(0, MOST_EDGE, required=False)
    dice = fields.Dice(["check"])


class FirstAidInput(RolledActionInput, TargetInput):
    pass


class FightCheckInput(RolledActionInput):
    skill = fields.Line(2 * limits.NAME_LENGTH, required=False)
    attributes = serializers.ListField(child=fields.Line(), max_length=2, required=False)
    bundle = bundle_steps()
    sense = fields.Option(Sense, required=False, help_text="For Perception. Sight suffers from darkness.")
    looking_for = serializers.UUIDField(
        source="sought_id", required=False, help_text="For Perception: the combatant whose camouflage counts."
    )
    toxin = serializers.BooleanField(required=False, help_text="An attribute check against poison, drugs or drink.")
