from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from combat.aftermath.inputs import SpoilsInput
from combat.aftermath.selectors import summary_of
from combat.aftermath.services import share_spoils
from core.access.claims import Right
from core.web.api import Api, command, verb
from core.web.fields import Money
from core.web.outputs import ModifierOutput, Output, strings


class InSummary(Output):
    id = serializers.UUIDField(source="combatant.id")
    character = serializers.UUIDField(source="character.id")
    name = serializers.CharField(source="combatant.name")


class FateOutput(InSummary):
    side = serializers.CharField(source="combatant.side")
    hits = serializers.IntegerField(help_text="How many of its blows landed.")
    dealt = serializers.IntegerField(source="dealt.value")
    dealt_to = ModifierOutput(source="dealt.terms", many=True)
    taken = serializers.IntegerField(source="taken.value")
    taken_from = ModifierOutput(source="taken.terms", many=True)
    down = serializers.BooleanField(source="health.down")
    suffers = strings(help_text="What it suffers now, from this fight or any other.")


class LootItemOutput(Output):
    id = serializers.UUIDField()
    name = serializers.CharField()
    quantity = serializers.IntegerField()


class LootOutput(InSummary):
    gear = LootItemOutput(many=True)
    cbills = Money(source="money")


class FightSummaryOutput(Output):
    turns = serializers.IntegerField(source="encounter.turn")
    ended = serializers.BooleanField(source="encounter.ended")
    combatants = FateOutput(source="fates", many=True)
    loot = LootOutput(source="lootable", many=True, help_text="What the fallen NPCs still have.")


class SpoilsOutput(Output):
    text = serializers.CharField()
    lines = strings()


class AftermathRoutes(Api):
    spoils = verb("spoils", command(share_spoils, SpoilsInput, SpoilsOutput, status=201))

    @extend_schema(responses=FightSummaryOutput)
    @action(detail=True)
    def summary(self, request: Request, encounter_id: UUID) -> Response:
        """Who dealt and took what, who is down, and what there is to loot. For GMs."""
        encounter = self.viewer.fetch(self.rows, encounter_id, Right.RUN)
        return Response(self.show(FightSummaryOutput, summary_of(encounter)))
