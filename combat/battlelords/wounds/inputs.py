from rest_framework import serializers

from combat.battlelords.basics.rules.kinds import Location, WeaponType
from combat.battlelords.wounds.rules.hits import HIT_ROLLS
from combat.battlelords.wounds.rules.injections import INJECTION_ROLLS, MOST_DOSES, Injector
from core.web import fields
from core.web.inputs import Data, Input

MOST_DAMAGE = 10_000


def _points(**options: str) -> fields.Whole:
    return fields.Whole(0, MOST_DAMAGE, required=False, **options)


class BattlelordHitInput(Input):
    damage = fields.Whole(0, MOST_DAMAGE, help_text="Before armor.")
    location = fields.Option(Location, required=False, help_text="Left out, it is rolled.")
    weapon_type = fields.Option(WeaponType, required=False, help_text="For the chart of Integrity lost.")
    integrity_loss = _points(help_text="Instead of the chart's.")
    temporary = serializers.BooleanField(required=False, help_text="Unarmed: a tenth of it is real.")
    ignores_armor = serializers.BooleanField(required=False)
    again = serializers.BooleanField(required=False, help_text="The location has had a critical in this round.")
    cause = fields.Line(required=False)
    dice = fields.Dice(HIT_ROLLS)

    def validate(self, attrs: Data) -> Data:
        if attrs.get("again") and "location" not in attrs:
            raise serializers.ValidationError({"location": "Say which location has had the critical."})
        return attrs


class BattlelordInjectionOddsInput(Input):
    injector = fields.Option(Injector)
    patient = serializers.UUIDField(source="patient_id", required=False, help_text="Left out, the fighter itself.")
    doses = fields.Whole(1, MOST_DOSES, required=False, help_text="Given together.")


class BattlelordInjectionInput(BattlelordInjectionOddsInput):
    dice = fields.Dice(INJECTION_ROLLS)


class BattlelordRepairInput(Input):
    armor = serializers.UUIDField(source="armor_id", required=False)
    location = fields.Option(Location, required=False)
    integrity = _points(help_text="What is left afterwards.")
    absorption = _points(help_text="What is left afterwards.")

    def validate(self, attrs: Data) -> Data:
        if attrs.keys() & {"integrity", "absorption"} and "location" not in attrs:
            raise serializers.ValidationError({"location": "Say which location these figures are for."})
        return attrs


class BattlelordConditionInput(Input):
    body_points_left = fields.Whole(-(10**6), 10**6, required=False)
    temporary_damage = fields.Whole(0, 10**6, required=False)
    unconscious = serializers.BooleanField(required=False)
    dead = serializers.BooleanField(required=False)
    addicted = serializers.BooleanField(required=False)


class BattlelordCriticalEditInput(Input):
    effect = fields.Line(required=False)
    penalty = fields.Whole(-100, 0, required=False, help_text="On attacks and skill checks, until it is treated.")
    treated = serializers.BooleanField(required=False)


class NewBattlelordCriticalInput(BattlelordCriticalEditInput):
    fighter = serializers.UUIDField(source="fighter_id")
    location = fields.Option(Location)
    effect = fields.Line()
