from typing import Any
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request

from campaigns.league_links import export, inputs, outputs
from campaigns.league_links.selectors import Lineup, lineup_of
from campaigns.league_links.services import aftermath, battles, values
from campaigns.missions.selectors import MATCHES
from campaigns.trinaries.selectors import FORCES, force_of
from combat.megamek.inputs import MegaMekFileInput
from core.web.api import Api, command, verb
from core.web.rest import BoundedJSONParser

MUL: Any = {(200, "application/xml"): OpenApiTypes.BINARY}


class TrinaryFilesApi(Api):
    queryset = FORCES
    lookup_url_kwarg = "trinary_id"
    parser_classes = (BoundedJSONParser, MultiPartParser)
    reading_actions = ("preview_battle_values", "preview_battle_report")

    battle_values = verb("battle_values", command(values.apply_to_force, MegaMekFileInput, outputs.ValuationOutput))
    preview_battle_values = verb(
        "preview_battle_values", command(values.preview_for_force, MegaMekFileInput, outputs.ValuationOutput)
    )
    battle_report = verb(
        "battle_report", command(aftermath.record, inputs.BattleReportInput, outputs.BattleReportOutput)
    )
    preview_battle_report = verb(
        "preview_battle_report", command(aftermath.preview, inputs.BattleSourceInput, outputs.BattleReportOutput)
    )

    @extend_schema(responses=MUL)
    @action(detail=True)
    def mul(self, request: Request, trinary_id: UUID) -> HttpResponse:
        """All of the force that can take the field, as a file for MegaMek."""
        return export.mul_file(Lineup(force_of(self.viewer.fetch(self.rows, trinary_id))))


class MatchBattleApi(Api):
    queryset = MATCHES
    lookup_url_kwarg = "match_id"

    battle = verb("battle", command(battles.start_battle, gives=outputs.DeploymentOutput, status=201))

    @extend_schema(responses=MUL)
    @action(detail=True)
    def mul(self, request: Request, match_id: UUID) -> HttpResponse:
        """The winning bid, with whatever was recalled, as a file for MegaMek."""
        return export.mul_file(lineup_of(self.viewer.fetch(self.rows, match_id)))
