from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from combat.encounters.selectors import ENCOUNTERS, scene_of
from combat.instincts.reminders import Instinct, instincts_by_kin
from core.access.claims import Right
from core.web.api import Api
from core.web.outputs import ModifierOutput, Output


class InstinctOutput(Output):
    combatant = serializers.UUIDField(source="seat.id")
    name = serializers.CharField(source="seat.name")
    due = serializers.BooleanField(help_text="Whether a Flee-or-Fight check is called for.")
    outcome = serializers.CharField(allow_null=True, help_text="Of its last one.")
    tn = serializers.IntegerField(source="nerve.check.tn")
    modifiers = ModifierOutput(source="nerve.check.modifiers", many=True)
    chance = serializers.FloatField(source="nerve.chance", help_text="That it attacks.")
    pack = serializers.SerializerMethodField(help_text="alpha, member or leaderless.")
    raging = serializers.BooleanField()

    def get_pack(self, instinct: Instinct) -> str | None:
        return instinct.place.name.lower() if instinct.place else None


class InstinctsOutput(Output):
    creatures = InstinctOutput(many=True)


class InstinctRoutes(Api):
    @extend_schema(responses=InstinctsOutput)
    @action(detail=True, filter_backends=())
    def instincts(self, request: Request, encounter_id: UUID) -> Response:
        """Each creature's pack, rage and odds of standing its ground. For GMs."""
        scene = scene_of(self.viewer, self.viewer.fetch(ENCOUNTERS, encounter_id, Right.RUN))
        creatures = [each for kin in instincts_by_kin(scene) for each in kin]
        return Response(self.show(InstinctsOutput, {"creatures": creatures}))
