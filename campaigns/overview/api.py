from typing import Any

import django_filters
from django.db.models import Prefetch, QuerySet
from rest_framework import serializers

from campaigns.house_rules.rules import SETTINGS
from campaigns.sample.services import create_sample
from campaigns.setup import inputs, services
from core.access.check import EVERYTHING
from core.access.models import Campaign, Role
from core.membership.models import Invite
from core.web.api import Resource, command, verb
from core.web.filters import NamedFilters, Ordering
from core.web.outputs import Output

PLAYER_INVITES = Invite.objects.filter(role=Role.PLAYER, revoked=False).order_by("-created_at")


class CampaignOutput(Output):
    id = serializers.UUIDField()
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
        return {key: campaign.house[setting] for key, setting in SETTINGS.items()}


class CampaignFilters(NamedFilters):
    campaign = django_filters.UUIDFilter("pk")
    ordering = Ordering(name="search_name", date="date")


class CampaignApi(Resource):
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
