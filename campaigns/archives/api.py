from typing import Any, cast
from uuid import UUID

from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.archives import players
from campaigns.archives.exporting import archive_of
from campaigns.archives.importing import import_campaign
from campaigns.archives.inputs import ARCHIVE_UPLOAD, CampaignArchiveInput, ReassignInput
from campaigns.overview.api import CampaignOutput
from core.access.claims import Right
from core.access.models import Campaign
from core.web.api import Api, command, verb
from core.web.outputs import Output, strings


class FormerPlayerOutput(Output):
    id = serializers.UUIDField(source="user.pk")
    username = serializers.CharField(source="user.username")
    holdings = strings(help_text="The names of their characters, forces, notes and the like.")


class ArchiveApi(Api):
    queryset = Campaign.objects.all()
    serializer_class = FormerPlayerOutput
    lookup_url_kwarg = "campaign_id"
    filter_backends = ()

    @extend_schema(responses={(200, "application/zip"): OpenApiTypes.BINARY})
    @action(detail=True)
    def export(self, request: Request, campaign_id: UUID) -> FileResponse:
        """For GMs, the whole campaign as one file, with its secrets, its portraits and its journal."""
        return archive_of(self.viewer, campaign_id)

    @extend_schema(responses=FormerPlayerOutput(many=True))
    @action(detail=True, url_path="former-players")
    def former_players(self, request: Request, campaign_id: UUID) -> Response:
        """For GMs, who owns something here without being a member, as an imported campaign's players do."""
        self.viewer.campaign(campaign_id, Right.RUN)
        page: Any = self.paginate_queryset(cast(Any, players.former_players(campaign_id)))
        return self.get_paginated_response([self.show(FormerPlayerOutput, each) for each in page])

    reassign = verb("reassign", command(players.reassign, ReassignInput))


class CampaignImportApi(Api):
    queryset = Campaign.objects.all()
    serializer_class = CampaignOutput
    parser_classes = (MultiPartParser,)
    large_upload = ARCHIVE_UPLOAD

    create = command(import_campaign, CampaignArchiveInput, CampaignOutput, status=201)
