from typing import Any
from uuid import UUID

import django_filters
from django.core.cache import cache
from django.db.models import Prefetch, QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.calendar.api import CalendarRoutes
from campaigns.house_rules.rules import settings_shown
from campaigns.overview.agenda import AgendaOutput, agenda_for
from campaigns.overview.party import PartyMemberOutput, member
from campaigns.sample.services import create_sample
from campaigns.setup import inputs, services
from characters.advancement import selectors as advancement
from characters.sheet.selectors import FULL_DOSSIERS
from core.access.check import EVERYTHING
from core.access.models import Campaign, Role
from core.membership.models import Invite
from core.places.fields import KnownPlace
from core.web.api import Resource, command, verb
from core.web.filters import NamedFilters, Ordering
from core.web.freshness import stamp
from core.web.outputs import Output

PLAYER_INVITES = Invite.objects.filter(role=Role.PLAYER, revoked=False).order_by("-created_at")


class CampaignOutput(Output):
    id = serializers.UUIDField()
    place = KnownPlace(help_text="The party's present world, if the caller knows of it.")
    name = serializers.CharField()
    date = serializers.DateField()
    role = serializers.SerializerMethodField(help_text="The caller's: gm or player.")
    invite = serializers.SerializerMethodField(help_text="For GMs, the newest working invite for players.")
    house_rules = serializers.SerializerMethodField(help_text="Every rule's value. `/book/house-rules/` explains them.")

    def get_role(self, campaign: Campaign) -> str | None:
        return self.viewer.role(campaign.pk)

    def get_invite(self, campaign: Campaign) -> str | None:
        return next((invite.code for invite in campaign.invites.all()), None) if self.viewer.runs(campaign.pk) else None

    def get_house_rules(self, campaign: Campaign) -> dict[str, Any]:
        return {setting.key: campaign.house[setting] for setting in settings_shown(campaign.house)}


class CampaignFilters(NamedFilters):
    campaign = django_filters.UUIDFilter("pk")
    ordering = Ordering(name="search_name", date="date")


class CampaignApi(CalendarRoutes, Resource):
    """The campaigns that the caller belongs to."""

    queryset = Campaign.objects.prefetch_related(Prefetch("invites", PLAYER_INVITES)).order_by("search_name")
    serializer_class = CampaignOutput
    filterset_class = CampaignFilters
    lookup_url_kwarg = "campaign_id"

    def get_queryset(self) -> QuerySet[Campaign]:
        return self.rows.filter(self.viewer.visible(campaign="pk", public=EVERYTHING))

    create = command(services.create_campaign, inputs.NewCampaignInput, CampaignOutput, status=201)
    partial_update = command(services.edit_campaign, inputs.EditCampaignInput, CampaignOutput)
    destroy = command(services.archive_campaign, status=204)
    restore = verb("restore", command(services.restore_campaign, gives=CampaignOutput))
    sample = verb("sample", command(create_sample, gives=CampaignOutput, status=201), detail=False)

    @extend_schema(responses=AgendaOutput)
    @action(detail=True)
    def agenda(self, request: Request, campaign_id: UUID) -> Response:
        """The overview: the date, the money, what waits for the caller, what comes next and what has just happened."""
        return Response(self.show(AgendaOutput, agenda_for(self.viewer, self.viewer.campaign(campaign_id))))

    @extend_schema(responses=PartyMemberOutput(many=True))
    @action(detail=True, filter_backends=())
    def party(self, request: Request, campaign_id: UUID) -> Response:
        """Every player character, with as much of the sheet as the caller may see. Cheap to poll."""
        revision = self.viewer.campaign(campaign_id).revision
        key = f"party:{stamp((revision, self.user.pk, self.user.reach, request.build_absolute_uri()))}"
        return Response(cache.get_or_set(key, lambda: self._party(campaign_id)))

    def _party(self, campaign_id: UUID) -> Any:
        page = self.paginate_queryset(advancement.party(campaign_id, FULL_DOSSIERS)) or ()
        return self.get_paginated_response([self.show(PartyMemberOutput, member(self.viewer, pc)) for pc in page]).data
