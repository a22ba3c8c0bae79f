from rest_framework import serializers

from characters.gear.rules.book import DamageType
from characters.health.rules.blows import BodyPart
from characters.health.rules.wounds import HARM_ROLLS
from combat.personal.inputs import ActorInput, TargetInput
from core.web import fields


class DamageInput(TargetInput):
    bd = fields.Whole(0, 1000)
    ap = fields.Whole(0, 100, required=False)
    damage_type = fields.Option(DamageType, required=False)
    subduing = serializers.BooleanField(required=False)
    ignore_armor = serializers.BooleanField(required=False)
    aimed_at = fields.Option(BodyPart, required=False)
    ambient = serializers.BooleanField(required=False, help_text="Fire, cold or poison, which has no location.")
    dice = fields.Dice(HARM_ROLLS)


class ReloadInput(ActorInput):
    weapon = serializers.UUIDField()


class FirstAidInput(ActorInput, TargetInput):
    dice = fields.Dice(["check"])
