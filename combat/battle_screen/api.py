from typing import Any

import django_filters
from django.db.models import QuerySet
from rest_framework.serializers import BaseSerializer

from combat.battle_screen.outputs import (
    BattleOutput,
    BattleSideOutput,
    BattleSummaryOutput,
    JoinedOutput,
    ParticipantOutput,
)
from combat.battles import inputs, selectors
from combat.battles.models import Battle, Participant, Side
from combat.battles.services import forces, moving, phases, setup
from core.web.api import Api, Resource, command, verb
from core.web.filters import Filters, NamedFilters, Ordering, Search


class BattleFilters(NamedFilters):
    ordering = Ordering(name="search_name", created="created_at")


class BattleApi(Resource):
    """Battles of 'Mechs, vehicles and infantry, by the three-dice rules."""

    queryset = selectors.BATTLES
    filterset_class = BattleFilters
    lookup_url_kwarg = "battle_id"

    def get_queryset(self) -> QuerySet[Battle]:
        return selectors.visible_battles(self.viewer)

    def get_serializer_class(self) -> type[BaseSerializer[Any]]:
        return BattleSummaryOutput if self.action == "list" else BattleOutput

    create = command(setup.create_battle, inputs.NewBattleInput, BattleOutput, status=201)
    partial_update = command(setup.edit_battle, inputs.EditBattleInput, BattleOutput)
    destroy = command(setup.archive_battle, status=204)
    initiative = verb("initiative", command(phases.roll_initiative, inputs.BattleInitiativeInput, BattleOutput))
    next = verb("next", command(phases.next_phase, inputs.NextPhaseInput, BattleOutput))


class SideFilters(NamedFilters):
    campaign = django_filters.UUIDFilter("battle__campaign")
    battle = django_filters.UUIDFilter("battle")


class SideApi(Resource):
    """The sides of battles."""

    queryset = selectors.SIDES
    serializer_class = BattleSideOutput
    filterset_class = SideFilters
    lookup_url_kwarg = "side_id"

    def get_queryset(self) -> QuerySet[Side]:
        return selectors.visible_sides(self.viewer)

    create = command(setup.add_side, inputs.NewSideInput, BattleSideOutput, status=201)
    partial_update = command(setup.edit_side, inputs.EditSideInput, BattleSideOutput)
    destroy = command(setup.remove_side, status=204)


class ParticipantFilters(Filters):
    search = Search("machine__search_name")
    campaign = django_filters.UUIDFilter("battle__campaign")
    battle = django_filters.UUIDFilter("battle")
    ordering = Ordering(name="machine__search_name", number="number")


class ParticipantApi(Resource):
    """The units in battles."""

    queryset = selectors.PARTICIPANTS
    serializer_class = ParticipantOutput
    filterset_class = ParticipantFilters
    lookup_url_kwarg = "participant_id"

    def get_queryset(self) -> QuerySet[Participant]:
        return selectors.visible_participants(self.viewer)

    create = command(forces.add_units, inputs.NewParticipantInput, JoinedOutput, status=201)
    partial_update = command(forces.edit_unit, inputs.EditParticipantInput, ParticipantOutput)
    destroy = command(forces.remove_unit, status=204)
    move = verb("move", command(moving.move, inputs.UnitMoveInput, ParticipantOutput))
    stand = verb("stand", command(moving.stand, inputs.FootingInput, ParticipantOutput))
    footing = verb("footing", command(moving.keep_footing, inputs.FootingInput, ParticipantOutput))
    done = verb("done", command(moving.finish, gives=ParticipantOutput))


ROUTES: dict[str, type[Api]] = {"battles": BattleApi, "sides": SideApi, "participants": ParticipantApi}
