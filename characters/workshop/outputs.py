from rest_framework import serializers

from characters.gear.api import GearOutput, ItemOutput
from characters.workshop.rules.jobs import Ending
from core.web.fields import Money
from core.web.outputs import CheckOutput, Output, RollOutput, strings

ENDINGS = [ending.value for ending in Ending]


class JobEndingOutput(Output):
    ending = serializers.ChoiceField(ENDINGS)
    chance = serializers.FloatField()
    differences = strings()
    note = serializers.CharField()


class ModificationPreviewOutput(Output):
    check = CheckOutput()
    price = Money(help_text="Paid only if the item ends up modified.")
    hours = serializers.IntegerField(source="job.hours", allow_null=True)
    result = ItemOutput(help_text="After a clean success.")
    endings = JobEndingOutput(source="prospects", many=True)


class ModifiedOutput(Output):
    gear = GearOutput()
    text = serializers.CharField()
    ending = serializers.ChoiceField(ENDINGS)
    margin = serializers.IntegerField()
    price = Money()
    hours = serializers.IntegerField(allow_null=True)
    rolls = RollOutput(many=True)


class UpkeepEntryOutput(Output):
    id = serializers.UUIDField(source="charge.id")
    name = serializers.CharField(source="charge.name")
    lapses = serializers.IntegerField(source="charge.lapses")
    state = serializers.CharField(source="charge.state")
    needs_repair = serializers.BooleanField(source="charge.needs_repair")
    every_days = serializers.IntegerField(source="every")
    due = serializers.DateField(allow_null=True, help_text="Null for one that the calendar does not count.")


class UpkeepOutput(Output):
    counted = serializers.BooleanField(source="is_counted", help_text="Whether the calendar counts their lapses.")
    keeps_serviced = serializers.BooleanField(source="routine.keeps_serviced")
    surroundings = serializers.CharField()
    items = UpkeepEntryOutput(source="entries", many=True)


class ChoreTaskOutput(Output):
    id = serializers.UUIDField(source="charge.id")
    name = serializers.CharField(source="charge.name")
    check = CheckOutput()


class ChoreOddsOutput(Output):
    tasks = ChoreTaskOutput(many=True)
    price = Money(help_text="The fee of a hired technician.")


class TendedOutput(Output):
    lines = strings()
    rolls = RollOutput(many=True)
    price = Money()
