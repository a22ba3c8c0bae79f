from typing import ClassVar
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from characters.gear.api import GearApi, GearOutput
from characters.workshop import inputs, outputs, selectors
from characters.workshop.services import modifying, tending
from core.web.api import Api, also, command, verb


class WorkshopApi(Api):
    """Modifying an owned item."""

    queryset = GearApi.queryset
    serializer_class = GearOutput
    lookup_url_kwarg = "gear_id"
    reading_actions: ClassVar[tuple[str, ...]] = ("modification_preview",)

    modifications = verb(
        "modifications", command(modifying.modify, inputs.ModificationInput, outputs.ModifiedOutput, status=201)
    )
    modification_preview = verb(
        "modification_preview",
        command(modifying.preview, inputs.ModificationPreviewInput, outputs.ModificationPreviewOutput),
    )
    condition = verb("condition", command(modifying.correct, inputs.GearConditionInput, GearOutput), method="patch")


class UpkeepRoutes(Api):
    reading_actions: ClassVar[tuple[str, ...]] = ("chore_odds",)

    @extend_schema(responses=outputs.UpkeepOutput)
    @action(detail=True)
    def maintenance(self, request: Request, character_id: UUID) -> Response:
        """What needs keeping up, in what state it is, and when its service is due."""
        return Response(self.show(outputs.UpkeepOutput, selectors.read_upkeep(self.viewer, character_id)))

    set_routine = also(
        maintenance, "patch", "set_routine", command(tending.set_routine, inputs.RoutineInput, outputs.UpkeepOutput)
    )
    chores = verb("chores", command(tending.tend, inputs.ChoreInput, outputs.TendedOutput, status=201))
    chore_odds = verb("chore_odds", command(tending.odds, inputs.ChoreOddsInput, outputs.ChoreOddsOutput))
