from uuid import UUID

import django_filters
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from combat.display.outputs import EncounterOutput, StatusOutput
from combat.encounters import selectors
from combat.encounters.inputs import NewConditionInput
from combat.encounters.models import Mark
from combat.encounters.services import conditions
from combat.movement import services as movement
from combat.movement.inputs import LayOutInput
from core.errors import NotFound
from core.web.api import Api, Resource, also, command, verb
from core.web.filters import NamedFilters


class DisplayRoutes(Api):
    layout = verb("layout", command(movement.lay_out, LayOutInput, EncounterOutput))
    clear_layout = also(layout, "delete", "clear_layout", command(movement.clear_sketch, status=204))

    @extend_schema(responses=EncounterOutput)
    @action(detail=True, filter_backends=())
    def table(self, request: Request, encounter_id: UUID) -> Response:
        """The encounter as every player may see it, whoever asks. For a shared screen or an overlay."""
        encounter = self.get_object()
        if encounter.hidden:
            raise NotFound
        return Response(self.show(EncounterOutput, selectors.table_scene(encounter)))


class ConditionFilters(NamedFilters):
    campaign = django_filters.UUIDFilter("combatant__encounter__campaign")
    encounter = django_filters.UUIDFilter("combatant__encounter")
    combatant = django_filters.UUIDFilter("combatant")


class ConditionApi(Resource):
    """What lasts on combatants: the GM's timed conditions, and the statuses that rules put there."""

    queryset = selectors.MARKS
    serializer_class = StatusOutput
    filterset_class = ConditionFilters
    lookup_url_kwarg = "condition_id"

    def get_queryset(self) -> QuerySet[Mark]:
        return selectors.visible_marks(self.viewer)

    create = command(conditions.add_condition, NewConditionInput, StatusOutput, status=201)
    destroy = command(conditions.remove_condition, status=204)


ROUTES: dict[str, type[Api]] = {"conditions": ConditionApi}
