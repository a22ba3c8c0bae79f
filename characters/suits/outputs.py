from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from characters.suits.models import Suit
from characters.suits.rules import handling, repairs, words
from characters.suits.rules.suit import Battlesuit
from core.web.outputs import BookEntryOutput, CheckOutput, Output, RollOutput, integers, strings


class SuitSlotOutput(Output):
    number = serializers.IntegerField()
    name = serializers.CharField()
    hits = serializers.IntegerField()
    state = serializers.CharField(help_text="Sound, damaged, hit, lost or makeshift.")


class SuitAreaOutput(Output):
    area = serializers.CharField()
    name = serializers.CharField()
    blown_off = serializers.BooleanField()
    slots = SuitSlotOutput(many=True)


class SuitFittingOutput(Output):
    id = serializers.UUIDField(allow_null=True)
    name = serializers.CharField()
    kind = serializers.CharField()
    area = serializers.CharField()
    first_slot = serializers.IntegerField()
    slots = serializers.IntegerField()
    capacity = serializers.IntegerField()
    damage = serializers.CharField(allow_null=True)
    ranges = integers(help_text="In metres.")
    burst = serializers.IntegerField()
    shots = serializers.IntegerField()
    shots_left = serializers.IntegerField(allow_null=True)


class StoredFittingOutput(SuitFittingOutput):
    def to_representation(self, instance: Any) -> dict[str, Any]:
        return super().to_representation(instance.value)


class SuitProcedureOutput(Output):
    method = serializers.CharField()
    skill = serializers.CharField(source="skill.name")
    tn = serializers.IntegerField(help_text="Added to the target number.")
    minutes = serializers.IntegerField()
    partial_up_to = serializers.IntegerField(help_text="The widest failure that still half succeeds.")
    partial: Any = serializers.CharField()


class SuitJobOutput(BookEntryOutput):
    procedures = SuitProcedureOutput(many=True)


class BattlesuitOutput(Output):
    name = serializers.CharField()
    grade = serializers.CharField()
    clan = serializers.BooleanField()
    quad = serializers.BooleanField()
    gloves = serializers.BooleanField()
    extended_life_support = serializers.BooleanField()
    space_adapted = serializers.BooleanField()
    armor_points = serializers.IntegerField()
    armor_left = serializers.IntegerField()
    bar = integers()
    stealth = integers(help_text="E/I/C.")
    walk_mp = serializers.IntegerField()
    run_mp = serializers.IntegerField()
    jets = serializers.CharField()
    jet_mp = serializers.IntegerField()
    punch = serializers.CharField()
    breaches = serializers.IntegerField()
    power = serializers.CharField()
    doses_left = serializers.IntegerField()
    movement = serializers.SerializerMethodField(help_text="Metres in a turn, as it is now.")
    built_in = serializers.SerializerMethodField()
    troubles = serializers.SerializerMethodField()
    fittings = SuitFittingOutput(many=True)
    areas = SuitAreaOutput(many=True)
    jobs = serializers.SerializerMethodField()

    def get_movement(self, suit: Battlesuit) -> dict[str, int]:
        return {name.lower(): metres for name, metres in handling.speeds(suit).items()}

    def get_built_in(self, suit: Battlesuit) -> dict[str, str]:
        return {name.lower(): text for name, text in words.built_in(suit)}

    @extend_schema_field(strings())
    def get_troubles(self, suit: Battlesuit) -> list[str]:
        return list(handling.troubles(suit))

    @extend_schema_field(SuitJobOutput(many=True))
    def get_jobs(self, suit: Battlesuit) -> Any:
        return SuitJobOutput(list(repairs.jobs(suit)), many=True).data


class SuitRecordOutput(Output):
    id = serializers.UUIDField()
    character = serializers.UUIDField(source="character_id")
    vehicle = serializers.UUIDField(source="vehicle_id")
    weight = serializers.CharField(source="vehicle.weight")
    worn = serializers.BooleanField()
    bench_minutes = serializers.IntegerField()


class SuitOutput(SuitRecordOutput, BattlesuitOutput):
    def to_representation(self, instance: Suit) -> dict[str, Any]:
        return {**SuitRecordOutput(instance).data, **BattlesuitOutput(instance.value).data}


class SuitPlanOutput(Output):
    job = serializers.CharField(source="job.name")
    procedure = SuitProcedureOutput()
    check = CheckOutput()


class SuitWorkOutput(Output):
    verdict = serializers.CharField(help_text="Done, partial or failed.")
    minutes = serializers.IntegerField()
    rolls = RollOutput(many=True)
    suit = SuitOutput()


class SuitPatternOutput(BookEntryOutput):
    weight = serializers.CharField()
    origin = serializers.CharField()
    suit = BattlesuitOutput()


class StockFittingOutput(BookEntryOutput):
    fitting = SuitFittingOutput()
