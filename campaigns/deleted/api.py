from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.deleted import selectors, services
from campaigns.deleted.inputs import DeletedQuery, RestoreDeletedInput
from campaigns.deleted.kinds import KINDS
from core.access.claims import Right
from core.access.models import Campaign
from core.journal.api import EntryOutput
from core.web.api import Api, command, verb
from core.web.outputs import Output


class DeletedThingOutput(Output):
    kind = serializers.ChoiceField(list(KINDS), source="kind.key")
    id = serializers.UUIDField()
    name = serializers.CharField()
    part_of = serializers.CharField(allow_blank=True, help_text="Such as the character who owned it.")
    entry = EntryOutput(allow_null=True, help_text="The last that changed it, which is usually its deletion.")


class DeletedApi(Api):
    queryset = Campaign.objects.all()
    serializer_class = DeletedThingOutput
    lookup_url_kwarg = "campaign_id"
    filter_backends = ()

    @extend_schema(parameters=[DeletedQuery], responses=DeletedThingOutput(many=True))
    @action(detail=True)
    def deleted(self, request: Request, campaign_id: UUID) -> Response:
        """For GMs, whatever can be restored, the latest first."""
        self.viewer.campaign(campaign_id, Right.RUN)
        page = self.paginate_queryset(selectors.deleted_in(campaign_id, **DeletedQuery.read_query(request.GET)))
        return self.get_paginated_response(
            [self.show(DeletedThingOutput, each) for each in selectors.described(page or ())]
        )

    restore_deleted = verb("restore_deleted", command(services.restore, RestoreDeletedInput))
