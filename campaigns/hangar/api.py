from typing import Any
from uuid import UUID

import django_filters
from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.hangar import inputs, selectors
from campaigns.hangar.aftermath import BATTLES, aftermath_of
from campaigns.hangar.outputs import BattleAftermathOutput, HangarMachineOutput, MachinesMadeOutput, RepairQuoteOutput
from campaigns.hangar.printing import records_pdf
from campaigns.hangar.services import clearing, owning, repairs, running
from combat.machines.models import Machine
from core.web.api import Api, Resource, command, verb
from core.web.filters import NamedFilters
from core.web.outputs import PDF


class MachineFilters(NamedFilters):
    design = django_filters.UUIDFilter("design")
    owner = django_filters.UUIDFilter("owner")
    pilot = django_filters.UUIDFilter("pilot")
    unit = django_filters.UUIDFilter("berth__unit")
    unmatched = django_filters.BooleanFilter("design", "isnull", help_text="Those that wait for a design.")
    archived = django_filters.BooleanFilter(method="keep", help_text="Lists those that were deleted or sold instead.")

    def keep(self, rows: QuerySet[Machine], *_: Any) -> QuerySet[Machine]:
        return rows

    def filter_queryset(self, queryset: QuerySet[Machine]) -> Any:
        return super().filter_queryset(
            selectors.listed(self.viewer, archived=bool(self.form.cleaned_data.get("archived")))
        )


class MachineApi(Resource):
    """'Mechs, vehicles and squads, which keep their damage from battle to battle."""

    queryset = selectors.STALLS
    serializer_class = HangarMachineOutput
    filterset_class = MachineFilters
    lookup_url_kwarg = "machine_id"
    reading_actions = ("quote",)

    create = command(owning.add, inputs.NewMachineInput, HangarMachineOutput, status=201)
    batch = verb(
        "batch", command(owning.add_several, inputs.NewMachinesInput, MachinesMadeOutput, status=201), detail=False
    )
    partial_update = command(running.edit, inputs.MachineEditInput, HangarMachineOutput)
    destroy = command(owning.archive, status=204)
    restore = verb("restore", command(owning.restore, gives=HangarMachineOutput))
    transfer = verb("transfer", command(owning.transfer, inputs.MachineHolderInput, HangarMachineOutput))
    sell = verb("sell", command(owning.sell, inputs.MachineSaleInput, HangarMachineOutput))
    condition = verb(
        "condition", command(running.set_condition, inputs.MachineConditionInput, HangarMachineOutput), method="patch"
    )
    quote = verb("quote", command(repairs.quote, inputs.MachineWorkInput, RepairQuoteOutput))
    repair = verb("repair", command(repairs.repair, inputs.MachineWorkInput, HangarMachineOutput))
    finish_work = verb("finish_work", command(repairs.finish, gives=HangarMachineOutput))
    cancel_work = verb("cancel_work", command(repairs.cancel, gives=HangarMachineOutput))

    @extend_schema(parameters=[inputs.RecordPaperInput], responses=PDF)
    @action(detail=True)
    def pdf(self, request: Request, machine_id: UUID) -> HttpResponse:
        """Its record sheet as a PDF, with its crew and damage."""
        machine, options = self.get_object(), inputs.RecordPaperInput.read_query(request.query_params)
        return records_pdf(selectors.shown(self.viewer, [machine]), machine.name, **options)


class BattleAftermathApi(Api):
    queryset = BATTLES
    lookup_url_kwarg = "battle_id"

    @extend_schema(responses=BattleAftermathOutput)
    @action(detail=True)
    def aftermath(self, request: Request, battle_id: UUID) -> Response:
        """Each side's wrecks and damage, with what salvage, losses and repairs would come to."""
        return Response(self.show(BattleAftermathOutput, aftermath_of(self.viewer, self.get_object())))

    contract = verb("contract", command(clearing.set_contract, inputs.SortieInput, BattleAftermathOutput))
    salvage = verb("salvage", command(clearing.salvage, inputs.SalvageInput, BattleAftermathOutput))
    write_off = verb("write_off", command(clearing.write_off, inputs.WriteOffInput, BattleAftermathOutput))
    repair_all = verb("repair_all", command(clearing.repair_all, inputs.RepairAllInput, BattleAftermathOutput))


ROUTES: dict[str, type[Api]] = {"machines": MachineApi}
