from typing import Any, cast
from uuid import UUID

import django_filters
from django.db.models import Q, QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.journeys.models import Journey
from campaigns.journeys.selectors import JOURNEYS
from campaigns.travel import inputs, outputs, services
from campaigns.travel.contents import contents_of
from core import limits
from core.access.check import EVERYTHING
from core.places.models import Place
from core.places.selectors import PLACES, visible_places
from core.records import name_search
from core.web.api import Api, Resource, command, verb
from core.web.filters import Filters, NamedFilters, Ordering


class PlaceApi(Resource):
    """The worlds that things can be on. Each follows its planet, so it is changed there."""

    queryset = PLACES.select_related("planet")
    serializer_class = outputs.PlaceOutput
    filterset_class = NamedFilters
    lookup_url_kwarg = "place_id"

    def get_queryset(self) -> QuerySet[Place]:
        return visible_places(self.viewer).select_related("planet")

    @extend_schema(responses=outputs.PresentOutput(many=True))
    @action(detail=True, filter_backends=())
    def contents(self, request: Request, place_id: UUID) -> Response:
        """The characters, contracts, landholds, encounters and species on it."""
        found = contents_of(self.viewer, self.viewer.fetch(self.rows, place_id))
        return self.get_paginated_response(
            outputs.PresentOutput(self.paginate_queryset(cast(Any, found)), many=True).data
        )


class JourneyFilters(Filters):
    search = django_filters.CharFilter(
        method="by_world", max_length=limits.NAME_LENGTH, help_text="Words of the name of either end."
    )
    campaign = django_filters.UUIDFilter("campaign")
    ordering = Ordering(departs="departs", jumps="jumps")

    def by_world(self, rows: QuerySet[Journey], _: str, words: str) -> QuerySet[Journey]:
        """A secret world must not answer to its name."""
        ends = visible_places(self.viewer).filter(name_search(words))
        return rows.filter(Q(origin__in=ends) | Q(destination__in=ends))


class JourneyApi(Resource):
    """The party's journeys between worlds."""

    queryset = JOURNEYS
    serializer_class = outputs.JourneyOutput
    filterset_class = JourneyFilters
    lookup_url_kwarg = "journey_id"
    reading_actions = ("preview",)

    def get_queryset(self) -> QuerySet[Journey]:
        return self.rows.filter(self.viewer.visible(public=EVERYTHING))

    create = command(services.set_out, inputs.JourneyInput, outputs.JourneyOutput, status=201)
    preview = verb(
        "preview", command(services.preview, inputs.JourneyPlanInput, outputs.JourneyPreviewOutput), detail=False
    )


ROUTES: dict[str, type[Api]] = {"places": PlaceApi, "journeys": JourneyApi}
