from django.db.models import QuerySet
from rest_framework import serializers

from combat.machines import selectors
from combat.machines.models import Machine
from combat.machines.outputs import MachineConditionOutput
from core.web.api import Api, Resource
from core.web.filters import NamedFilters
from core.web.outputs import Output


class HangarMachineOutput(Output):
    id = serializers.UUIDField()
    name = serializers.CharField()
    campaign = serializers.UUIDField(source="campaign_id")
    design = serializers.UUIDField(source="design_id", allow_null=True)
    condition = MachineConditionOutput(allow_null=True)


class MachineApi(Resource):
    """'Mechs, vehicles and squads, which keep their damage from battle to battle."""

    queryset = selectors.MACHINES
    serializer_class = HangarMachineOutput
    filterset_class = NamedFilters
    lookup_url_kwarg = "machine_id"

    def get_queryset(self) -> QuerySet[Machine]:
        return selectors.visible(self.viewer)


ROUTES: dict[str, type[Api]] = {"machines": MachineApi}
