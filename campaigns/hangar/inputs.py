from typing import Any

from rest_framework import serializers

from combat.designs.choosing import DesignChoice
from combat.machines.rules.crew import MOST_CREW_HITS, WORST_RATING
from combat.machines.services import MOST_AT_ONCE
from core import limits
from core.files.pdf import PAPERS
from core.web import fields
from core.web.inputs import Input

MOST_LOST = 30_000


def _id(name: str, **options: Any) -> serializers.UUIDField:
    return serializers.UUIDField(source=f"{name}_id", **options)


def _losses(about: str) -> fields.ByName:
    return fields.ByName(child=fields.Whole(0, MOST_LOST), required=False, help_text=about)


def _quoted() -> fields.Money:
    return fields.Money(0, required=False, help_text="The total that was quoted. If it has changed, nothing is done.")


class MachineHolderInput(Input):
    owner = _id("owner", required=False, allow_null=True, help_text="A character.")
    unit = _id("unit", required=False, allow_null=True)


class MachineDetailsInput(Input):
    name = fields.Line(required=False)
    pilot = _id("pilot", required=False, allow_null=True, help_text="A character, whose skills then count.")
    crew_name = fields.Line(required=False, allow_blank=True, help_text="For a crew with no sheet, as are the ratings.")
    gunnery = fields.Whole(0, WORST_RATING, required=False)
    piloting = fields.Whole(0, WORST_RATING, required=False)
    vehicle = _id("vehicle", required=False, help_text="The vehicle on a character's sheet that this machine is.")
    secret = serializers.BooleanField(required=False)


class NewMachineInput(MachineDetailsInput, MachineHolderInput):
    campaign = _id("campaign")
    design = DesignChoice()
    paid = fields.Money(0, required=False, help_text="For each, from the owner's purse or treasury.")


class NewMachinesInput(NewMachineInput):
    count = fields.Whole(1, MOST_AT_ONCE, required=False)


class MachineEditInput(MachineDetailsInput):
    design = DesignChoice(required=False)
    crew_hits = fields.Whole(0, MOST_CREW_HITS, required=False)


class MachineConditionInput(Input):
    damage = _losses("Points lost, by location.")
    criticals = _losses("Hits, by the key of a part.")
    shots_spent = _losses("By the key of an ammunition bin.")


class MachineSaleInput(Input):
    price = fields.Money(0, required=False)


class MachineWorkInput(Input):
    jobs = serializers.ListField(
        child=fields.Line(limits.LINE_LENGTH),
        max_length=fields.MOST_ENTRIES,
        required=False,
        help_text="Keys from a quote. All of them if left out.",
    )
    cost = _quoted()
    claim = serializers.BooleanField(required=False, help_text="Whether to claim a running contract's share.")


class RecordPaperInput(Input):
    paper = fields.Option(PAPERS, required=False)


class SortieInput(Input):
    contract = _id("contract", allow_null=True)


class WriteOffInput(Input):
    machine = _id("machine")


class SalvageInput(WriteOffInput):
    unit = _id("unit", required=False, help_text="The contract's, or else the first that fought, if left out.")
    sell = serializers.BooleanField(required=False)


class RepairAllInput(Input):
    side = _id("side")
    cost = _quoted()
