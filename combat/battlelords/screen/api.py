from typing import Any
from uuid import UUID

import django_filters
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from combat.battlelords.basics.guard import require_shown
from combat.battlelords.fights import inputs, selectors
from combat.battlelords.fights.models import BattlelordFight, BattlelordSeat
from combat.battlelords.fights.prospects import prospect_of
from combat.battlelords.fights.scene import scene_of
from combat.battlelords.fights.services import acting, declaring, rounds, setup
from combat.battlelords.screen import outputs
from combat.battlelords.screen.outputs import FirefightOutput, FirefightSeatOutput
from core.access.claims import Right
from core.web.api import Resource, command, verb
from core.web.filters import Filters, NamedFilters, Ordering, Search


class FightFilters(NamedFilters):
    ordering = Ordering(name="search_name", created="created_at")


class FightApi(Resource):
    """Battlelords fights."""

    queryset = selectors.FIGHTS
    filterset_class = FightFilters
    lookup_url_kwarg = "fight_id"

    def get_queryset(self) -> QuerySet[BattlelordFight]:
        return selectors.visible_fights(self.viewer)

    def get_object(self) -> Any:
        fight = super().get_object()
        require_shown(fight.campaign)
        return fight

    def get_serializer_class(self) -> type[BaseSerializer[Any]]:
        return outputs.FirefightSummaryOutput if self.action == "list" else FirefightOutput

    create = command(setup.create_fight, inputs.NewFirefightInput, FirefightOutput, status=201)
    partial_update = command(setup.edit_fight, inputs.EditFirefightInput, FirefightOutput)
    destroy = command(setup.archive_fight, status=204)
    next = verb("next", command(rounds.go_on, inputs.FirefightNextInput, FirefightOutput))
    initiative = verb("initiative", command(rounds.set_initiative, inputs.FirefightInitiativeInput, FirefightOutput))


class SeatFilters(Filters):
    search = Search("fighter__search_name")
    campaign = django_filters.UUIDFilter("fight__campaign")
    fight = django_filters.UUIDFilter("fight")
    ordering = Ordering(name="fighter__search_name", initiative="initiative")


class SeatApi(Resource):
    """The fighters in Battlelords fights."""

    queryset = selectors.SEATS
    serializer_class = FirefightSeatOutput
    filterset_class = SeatFilters
    lookup_url_kwarg = "seat_id"
    reading_actions = ("odds",)

    def get_queryset(self) -> QuerySet[BattlelordSeat]:
        return selectors.visible_seats(self.viewer)

    def get_object(self) -> Any:
        seat = super().get_object()
        require_shown(seat.fight.campaign)
        return seat

    create = command(setup.add_seats, inputs.NewFirefightSeatInput, outputs.FirefightJoinedOutput, status=201)
    partial_update = command(setup.edit_seat, inputs.EditFirefightSeatInput, FirefightSeatOutput)
    destroy = command(setup.remove_seat, status=204)
    declare = verb("declare", command(declaring.declare, inputs.FirefightDeclarationInput, FirefightSeatOutput))
    act = verb("act", command(acting.act, inputs.FirefightActInput, FirefightSeatOutput))
    drop = verb("drop", command(declaring.drop, inputs.FirefightDropInput, FirefightSeatOutput))

    @extend_schema(request=inputs.FirefightChoicesInput, responses=outputs.FirefightOddsOutput)
    @action(detail=True, methods=["post"])
    def odds(self, request: Request, seat_id: UUID) -> Response:
        """The chances of the action that is due, with these choices. It changes nothing."""
        seat = self.get_object()
        self.viewer.require(seat, Right.PLAY)
        scene = scene_of(self.viewer, seat.fight)
        step = scene.step_of(scene.place(seat_id))
        prospect = prospect_of(scene, step.place, step.order.plan, **self.read(inputs.FirefightChoicesInput))
        return Response(self.show(outputs.FirefightOddsOutput, prospect))


ROUTES = {"battlelords/fights": FightApi, "battlelords/seats": SeatApi}
