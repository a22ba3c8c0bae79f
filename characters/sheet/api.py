"""The routes under `/characters/{id}/` that read or play the sheet."""

from typing import Any, ClassVar
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from characters.experience import services as experience
from characters.health import services as health
from characters.identity.editions import edition_of
from characters.sheet import edge, inputs, services
from characters.sheet.made import Made
from characters.sheet.outputs import ConditionOutput, SheetOutput
from characters.sheet.pdf import Section, sheet_pdf
from characters.sheet.selectors import Dossier, read_dossier
from core.ledger import services as ledger
from core.ledger.outputs import LedgerLineOutput
from core.web.api import Api, command, verb
from core.web.outputs import CheckOutput, Output, RollOutput


class BundleStepOutput(Output):
    skill = serializers.CharField()
    margin = serializers.IntegerField(allow_null=True, help_text="Null for a step that was never reached.")
    verdict = serializers.CharField()


class SaveOutcomeOutput(Output):
    name = serializers.CharField()
    meaning = serializers.CharField()


class SequelOutput(Output):
    rolls = RollOutput(many=True, help_text="The check, and then its Edge save if there was one.")
    steps = BundleStepOutput(many=True, help_text="Of a bundle.")
    edge_save = SaveOutcomeOutput(source="outcome", allow_null=True)


class RolledOutput(RollOutput, SequelOutput):
    def to_representation(self, made: Made) -> dict[str, Any]:
        return {**RollOutput(made.result).data, **SequelOutput(made).data}


class SheetRoutes(Api):
    reading_actions: ClassVar[tuple[str, ...]] = ("odds", "edge_save_odds")
    # A higher app adds to the sheet through these two.
    sheet_output: type[SheetOutput] = SheetOutput

    @staticmethod
    def more_to_print(dossier: Dossier) -> list[Section]:
        return []

    @extend_schema(responses=SheetOutput)
    @action(detail=True)
    def sheet(self, request: Request, character_id: UUID) -> HttpResponse:
        """The whole computed sheet, for its owner and the GMs."""
        edition = edition_of(self.user, character_id)
        # Everyone who passes that check sees the same sheet, and whatever could change it renews the revision.
        # A character who comes back out of a campaign meets its owner's old revision again, but with a new version.
        return self.remembered(
            f"sheet:{character_id}:{edition.version}:{edition.revision}",
            edition.version,
            lambda: self.show(self.sheet_output, read_dossier(self.viewer, character_id)),
        )

    @extend_schema(
        parameters=[OpenApiParameter("paper", str, enum=["a4", "letter"])],
        responses={(200, "application/pdf"): OpenApiTypes.BINARY},
    )
    def sheet_pdf(self, request: Request, character_id: UUID) -> HttpResponse:
        """The sheet for printing."""
        dossier = read_dossier(self.viewer, character_id)
        return sheet_pdf(dossier, more=self.more_to_print(dossier), **inputs.PrintInput.read_form(request.query_params))

    @extend_schema(responses=LedgerLineOutput(many=True))
    @action(detail=True, filter_backends=())
    def purse(self, request: Request, character_id: UUID) -> Response:
        """Every C-bill in and out, newest first."""
        character = self.viewer.fetch_private(self.rows, character_id)
        lines = self.paginate_queryset(ledger.lines(character.purse_id))
        return self.get_paginated_response(LedgerLineOutput(lines, many=True).data)

    odds = verb("odds", command(services.odds, inputs.OddsInput, CheckOutput))
    roll = verb("roll", command(services.roll, inputs.RollInput, RolledOutput, status=201))
    basic_task = verb("basic_task", command(services.basic_task, inputs.BasicTaskInput, status=201))
    burn_edge = verb("burn_edge", command(edge.burn_edge, inputs.BurnEdgeInput, RolledOutput, status=201))
    edge_save = verb("edge_save", command(edge.edge_save, inputs.EdgeSaveInput, RolledOutput, status=201))
    edge_save_odds = verb("edge_save_odds", command(edge.save_odds, inputs.SaveOddsInput, CheckOutput))
    buy_edge = verb("buy_edge", command(edge.buy_back_edge, inputs.BuyEdgeInput, ConditionOutput))
    condition = verb("condition", command(health.set_condition, inputs.ConditionInput, ConditionOutput), method="patch")
    rest = verb("rest", command(health.rest, inputs.RestInput, ConditionOutput))
    awards = verb("awards", command(experience.award, inputs.AwardInput, status=201))
