from collections.abc import Sequence
from typing import Any, cast
from uuid import UUID

import django_filters
from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import mixins
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from characters.abilities.models import Ability
from characters.abilities.outputs import AbilityOfferOutput, AbilityTypeOutput, CrewHitOutput
from characters.abilities.rules.book import PILOT_ABILITIES
from characters.abilities.rules.total_warfare import CREW_HITS
from characters.abilities.selectors import ABILITIES
from characters.abilities.services import take_crew_hit
from characters.advancement import inputs, outputs, selectors
from characters.advancement.services import abilities, awards, training
from characters.experience.models import Lesson, XpAward
from characters.identity.selectors import playable_parts
from characters.sheet.selectors import read_dossier
from core import limits
from core.web.api import Api, Resource, command, verb
from core.web.book import BookApi
from core.web.filters import NamedFilters, Ordering, Search
from core.web.outputs import Output


class AwardApi(Api):
    queryset = XpAward.objects.all()

    create = command(awards.award_group, inputs.GroupAwardInput, outputs.GroupAwardOutput, status=201)


class AbilityFilters(NamedFilters):
    campaign = django_filters.UUIDFilter("character__campaign")
    character = django_filters.UUIDFilter("character")


class AbilityApi(Resource):
    """Characters' special pilot abilities."""

    queryset = ABILITIES
    serializer_class = outputs.AbilityOutput
    filterset_class = AbilityFilters
    lookup_url_kwarg = "ability_id"

    def get_queryset(self) -> QuerySet[Ability]:
        return self.rows.filter(playable_parts(self.viewer))

    create = command(abilities.buy, inputs.BuyAbilityInput, outputs.AbilityOutput, status=201)
    destroy = command(abilities.give_up, status=204)
    refund = verb("refund", command(abilities.refund))


class LessonFilters(AbilityFilters):
    search = Search("character__search_name")
    ordering = Ordering(at="at", xp="xp")


class LessonApi(mixins.ListModelMixin, Api):
    """The lessons that characters have taken, newest first."""

    queryset = Lesson.objects.all()
    serializer_class = outputs.LessonOutput
    filterset_class = LessonFilters
    reading_actions = ("odds",)

    def get_queryset(self) -> QuerySet[Lesson]:
        return self.rows.filter(playable_parts(self.viewer))

    create = command(training.train, inputs.LessonInput, outputs.TaughtOutput, status=201)
    odds = verb("odds", command(training.odds, inputs.LessonOddsInput, outputs.CourseOutput), detail=False)


ROUTES: dict[str, type[Api]] = {
    "awards": AwardApi,
    "abilities": AbilityApi,
    "lessons": LessonApi,
    "book/abilities": BookApi.of(PILOT_ABILITIES, AbilityTypeOutput),
    "book/crew-hits": BookApi.of(CREW_HITS, CrewHitOutput),
}


class AdvancementRoutes(Api):
    @extend_schema(responses=outputs.AdvancementOutput)
    @action(detail=True)
    def advancement(self, request: Request, character_id: UUID) -> Response:
        """The next step that XP can buy on each stat, and what age has done and will do."""
        dossier = read_dossier(self.viewer, character_id)
        parts = {
            "xp": dossier.budget,
            "purchases": selectors.priced_purchases(dossier),
            "training_until": selectors.training_until(dossier.character),
            "aging": selectors.aging_of(dossier),
        }
        return Response(self.show(outputs.AdvancementOutput, parts))

    @extend_schema(responses=outputs.XpLogRowOutput(many=True))
    @action(detail=True, url_path="xp-log", filter_backends=())
    def xp_log(self, request: Request, character_id: UUID) -> Response:
        """Every award and spend, newest first, with the totals after each."""
        return self._paged(outputs.XpLogRowOutput, selectors.log_of(read_dossier(self.viewer, character_id))[::-1])

    @extend_schema(parameters=[OpenApiParameter("search", str)], responses=AbilityOfferOutput(many=True))
    @action(detail=True, url_path="ability-offers", filter_backends=())
    def ability_offers(self, request: Request, character_id: UUID) -> Response:
        """The special pilot abilities still to be had, from those that the character qualifies for."""
        pilot = read_dossier(self.viewer, character_id).abilities.pilot
        return self._paged(
            AbilityOfferOutput, pilot.offers(request.query_params.get("search", "")[: limits.NAME_LENGTH])
        )

    crew_hits = verb("crew_hits", command(take_crew_hit, inputs.CrewHitInput, outputs.CrewHarmOutput, status=201))

    def _paged(self, gives: type[Output], rows: Sequence[object]) -> Response:
        return self.get_paginated_response(gives(self.paginate_queryset(cast(Any, rows)), many=True).data)
