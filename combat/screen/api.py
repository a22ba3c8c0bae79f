from typing import Any
from uuid import UUID

import django_filters
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from combat.aftermath.api import AftermathRoutes
from combat.battle_armor.inputs import IssueSuitInput
from combat.battle_armor.services.issuing import issue_suit
from combat.corrections.api import CorrectionRoutes
from combat.corrections.catalogue import ACTIONS, INITIATIVE, NEXT_TURN, ODDS
from combat.display.api import DisplayRoutes
from combat.display.outputs import AddedOutput, CombatantOutput, EncounterOutput, EncounterSummaryOutput, TurnOutput
from combat.encounters import inputs, selectors
from combat.encounters.models import Combatant, Encounter
from combat.encounters.services import editing
from combat.forecast.api import ForecastRoutes
from combat.instincts.api import InstinctRoutes
from combat.muster import services as muster
from combat.muster.api import MusterRoutes
from combat.muster.inputs import NewCombatantInput, NewEncounterInput
from combat.personal.outputs import ActedOutput, AimedOutput, HitOutput
from core.access.claims import Right
from core.web.api import Resource, by_type, command, verb
from core.web.filters import NamedFilters, Ordering


class EncounterFilters(NamedFilters):
    ended = django_filters.BooleanFilter()
    ordering = Ordering(name="search_name", created="created_at")


class EncounterApi(
    AftermathRoutes, CorrectionRoutes, DisplayRoutes, ForecastRoutes, InstinctRoutes, MusterRoutes, Resource
):
    queryset = selectors.ENCOUNTERS
    filterset_class = EncounterFilters
    lookup_url_kwarg = "encounter_id"
    reading_actions = ("odds", "preview_correction")

    def get_queryset(self) -> QuerySet[Encounter]:
        return selectors.visible_encounters(self.viewer)

    def get_serializer_class(self) -> type[BaseSerializer[Any]]:
        return EncounterSummaryOutput if self.action == "list" else EncounterOutput

    create = command(muster.create_encounter, NewEncounterInput, EncounterOutput, status=201)
    partial_update = command(editing.edit_encounter, inputs.EditEncounterInput, EncounterOutput)
    destroy = command(muster.archive_encounter, status=204)
    initiative = verb("initiative", command(*INITIATIVE.route, TurnOutput))
    next = verb("next", command(*NEXT_TURN.route, TurnOutput))
    odds = verb("odds", by_type("Odds", ODDS, AimedOutput))
    actions = verb(
        "actions",
        by_type("Action", {name: each.route for name, each in ACTIONS.items()}, ActedOutput, status=201),
    )

    @extend_schema(responses=HitOutput(many=True))
    @action(detail=True, filter_backends=())
    def hits(self, request: Request, encounter_id: UUID) -> Response:
        """Every blow that landed, oldest first. For GMs."""
        hits = self.viewer.fetch(self.rows, encounter_id, Right.RUN).hits.order_by("at", "pk")
        return self.get_paginated_response(HitOutput(self.paginate_queryset(hits), many=True).data)


class CombatantFilters(NamedFilters):
    campaign = django_filters.UUIDFilter("encounter__campaign")
    encounter = django_filters.UUIDFilter("encounter")


class CombatantApi(Resource):
    queryset = selectors.COMBATANTS.prefetch_related("encounter__campaign").order_by("encounter", "number")
    serializer_class = CombatantOutput
    filterset_class = CombatantFilters
    lookup_url_kwarg = "combatant_id"

    def get_queryset(self) -> QuerySet[Combatant]:
        return selectors.visible_combatants(self.viewer, self.rows)

    def paginate_queryset(self, queryset: Any) -> Any:
        return selectors.seats_of(self.viewer, super().paginate_queryset(queryset) or ())

    create = command(muster.add_combatants, NewCombatantInput, AddedOutput, status=201)
    partial_update = command(editing.edit_combatant, inputs.EditCombatantInput, CombatantOutput)
    suit = verb("suit", command(issue_suit, IssueSuitInput, CombatantOutput, status=201))
    destroy = command(editing.remove_combatant, status=204)
