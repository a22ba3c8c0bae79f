from typing import Any

from rest_framework import serializers

from campaigns.hangar import selectors
from campaigns.hangar.aftermath import Remains
from campaigns.hangar.models import Disposal
from campaigns.hangar.selectors import Shown
from campaigns.units.models import Unit
from characters.identity.models import Character
from combat.machines.models import Machine
from combat.machines.outputs import MachineConditionOutput, MachineCrewOutput
from combat.machines.rules.work import Task
from core.web.fields import Money
from core.web.outputs import Output, strings


class MachineSumTermOutput(Output):
    label: Any = serializers.CharField()
    value = Money()


class WorkOrderOutput(Output):
    title = serializers.CharField()
    cost = Money()
    ends = serializers.DateField()
    jobs = strings(source="lines.all")


class MachinePartKeyOutput(Output):
    key = serializers.CharField()
    name = serializers.CharField()
    location = serializers.CharField()


class MachineListOutput(serializers.ListSerializer[Any]):
    def to_representation(self, machines: Any) -> list[Any]:
        """The crews of a whole list are read together."""
        return super().to_representation(selectors.shown(self.context["view"].viewer, machines))


class HangarMachineOutput(Output):
    """What the caller may not know is null or empty."""

    id = serializers.UUIDField()
    campaign = serializers.UUIDField()
    name = serializers.CharField()
    secret = serializers.BooleanField()
    archived = serializers.BooleanField()
    state = serializers.CharField(
        help_text="Ready, needs reloads, damaged, wrecked, in the shop, repossessed or unmatched."
    )
    design = serializers.UUIDField(allow_null=True)
    owner = serializers.UUIDField(allow_null=True)
    unit = serializers.UUIDField(allow_null=True)
    pilot = serializers.UUIDField(allow_null=True)
    vehicle = serializers.UUIDField(allow_null=True)
    crew = MachineCrewOutput()
    crew_hits = serializers.IntegerField()
    condition = MachineConditionOutput(allow_null=True)
    parts = MachinePartKeyOutput(many=True)
    value = Money(allow_null=True)
    value_terms = MachineSumTermOutput(many=True)
    upkeep = Money(allow_null=True, help_text="A month's.")
    upkeep_terms = MachineSumTermOutput(many=True)
    in_shop_until = serializers.DateField(allow_null=True)
    work = WorkOrderOutput(many=True, help_text="What is paid for and not yet done.")

    class Meta:
        list_serializer_class = MachineListOutput

    def to_representation(self, instance: Machine | Shown) -> dict[str, Any]:
        shown = instance if isinstance(instance, Shown) else selectors.shown(self.viewer, [instance])[0]
        stall, machine, holder = shown.stall, shown.machine, shown.holder
        condition = stall.condition if shown.knows_design else None
        value, upkeep = (stall.value, stall.upkeep) if shown.reads_books else (None, None)
        plain = ("id", "name", "secret", "archived", "crew_hits", "in_shop_until")
        return super().to_representation(
            {
                **{name: getattr(machine, name) for name in plain},
                "campaign": machine.campaign_id,
                "state": stall.state,
                "design": machine.design_id if shown.knows_design else None,
                "owner": holder.pk if isinstance(holder, Character) else None,
                "unit": holder.pk if isinstance(holder, Unit) else None,
                "pilot": shown.pilot.pk if shown.pilot else None,
                "vehicle": stall.vehicle.pk if stall.vehicle and self.viewer.right(stall.vehicle) else None,
                "crew": shown.crew,
                "condition": condition,
                "parts": list(condition.parts.values()) if condition else [],
                "value": value.value if value else None,
                "value_terms": value.terms if value else [],
                "upkeep": upkeep.value if upkeep else None,
                "upkeep_terms": upkeep.terms if upkeep else [],
                "work": stall.orders if shown.reads_books else [],
            }
        )


class MachinesMadeOutput(Output):
    machines = HangarMachineOutput(source="*", many=True)


class RepairJobOutput(Output):
    key = serializers.CharField(source="job.key")
    task = serializers.ChoiceField([task.value for task in Task], source="job.task")
    name = serializers.CharField(source="job.name")
    cost = Money(source="price.cost")
    minutes = serializers.IntegerField(source="price.minutes")


class RepairQuoteOutput(Output):
    jobs = RepairJobOutput(source="work.items", many=True)
    cost = Money(source="work.cost")
    days = serializers.IntegerField()
    ready = serializers.DateField(help_text="After any work that is in hand.")
    contract = serializers.UUIDField(source="contract.pk", allow_null=True)
    refund = Money()


class SpoilsOutput(Output):
    price = Money(help_text="What a buyer would pay.")
    proceeds = Money(help_text="The unit's share, if it is sold.")
    buyout = Money(help_text="The employer's share, which the unit pays to keep it.")


class RemainsOutput(Output):
    machine = HangarMachineOutput(source="shown")
    fate = serializers.ChoiceField(Disposal.Fate.values, source="disposal.fate", allow_null=True)
    compensation = Money(help_text="What the contract would pay if it were written off.")
    salvage = SpoilsOutput(source="spoils", allow_null=True, help_text="For GMs, while it can be salvaged.")

    def to_representation(self, remains: Remains) -> dict[str, Any]:
        offered = remains.can_be_salvaged and self.viewer.runs(remains.stall.machine.campaign_id)
        return super().to_representation(remains) | ({} if offered else {"salvage": None})


class AftermathSideOutput(Output):
    id = serializers.UUIDField(source="side.pk")
    name = serializers.CharField(source="side.name")
    machines = RemainsOutput(source="remains", many=True)
    repair_cost = Money(help_text="Of the caller's own machines that are not wrecks.")
    repair_days = serializers.IntegerField()


class BattleAftermathOutput(Output):
    battle = serializers.UUIDField(source="battle.pk")
    ended = serializers.BooleanField(source="battle.ended")
    contract = serializers.UUIDField(source="contract.pk", allow_null=True)
    sides = AftermathSideOutput(source="forces", many=True)
