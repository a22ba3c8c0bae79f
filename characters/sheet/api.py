"""The routes under `/characters/{id}/` that read or play the sheet."""

from uuid import UUID

from django.core.cache import cache
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from characters.experience import services as experience
from characters.health import services as health
from characters.identity.selectors import CHARACTERS
from characters.sheet import inputs, services
from characters.sheet.outputs import ConditionOutput, SheetOutput
from characters.sheet.pdf import sheet_pdf
from characters.sheet.selectors import read_dossier
from core.dice.checks import Result
from core.ledger import services as ledger
from core.web.api import Api, command, verb
from core.web.fields import Money
from core.web.outputs import CheckOutput, Output, RollOutput


class RolledOutput(RollOutput):
    rolls = serializers.SerializerMethodField()

    @extend_schema_field(RollOutput(many=True))
    def get_rolls(self, result: Result) -> object:
        return RollOutput([result], many=True).data


class LedgerLineOutput(Output):
    date = serializers.DateField(allow_null=True)
    reason = serializers.CharField()
    amount = Money()
    balance = Money()


class SheetRoutes(Api):
    reading_actions = ("odds",)

    @extend_schema(responses=SheetOutput)
    @action(detail=True)
    def sheet(self, request: Request, character_id: UUID) -> Response:
        """The whole computed sheet, for its owner and the GMs."""
        self.record = character = self.viewer.fetch_private(CHARACTERS, character_id)
        # Everyone who passes that check sees the same sheet, and whatever could change it raises the revision.
        key = f"sheet:{character.pk}:{character.version}:{character.revision}"
        return Response(cache.get_or_set(key, lambda: self.show(SheetOutput, read_dossier(self.viewer, character_id))))

    @extend_schema(
        parameters=[OpenApiParameter("paper", str, enum=["a4", "letter"])],
        responses={(200, "application/pdf"): OpenApiTypes.BINARY},
    )
    def sheet_pdf(self, request: Request, character_id: UUID) -> HttpResponse:
        """The sheet for printing."""
        return sheet_pdf(read_dossier(self.viewer, character_id), **inputs.PrintInput.read_form(request.query_params))

    @extend_schema(responses=LedgerLineOutput(many=True))
    @action(detail=True, filter_backends=())
    def purse(self, request: Request, character_id: UUID) -> Response:
        """Every C-bill in and out, newest first."""
        character = self.viewer.fetch_private(self.rows, character_id)
        lines = self.paginate_queryset(ledger.lines(character.purse_id))
        return self.get_paginated_response(LedgerLineOutput(lines, many=True).data)

    odds = verb("odds", command(services.odds, inputs.OddsInput, CheckOutput))
    roll = verb("roll", command(services.roll, inputs.RollInput, RolledOutput, status=201))
    burn_edge = verb("burn_edge", command(services.burn_edge, inputs.BurnEdgeInput, RolledOutput, status=201))
    buy_edge = verb("buy_edge", command(services.buy_back_edge, inputs.BuyEdgeInput, ConditionOutput))
    condition = verb("condition", command(health.set_condition, inputs.ConditionInput, ConditionOutput), method="patch")
    rest = verb("rest", command(health.rest, inputs.RestInput, ConditionOutput))
    awards = verb("awards", command(experience.award, inputs.AwardInput, status=201))
