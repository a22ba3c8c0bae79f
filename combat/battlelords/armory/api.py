from typing import Any
from uuid import UUID

import django_filters
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from combat.battlelords.armory import inputs, outputs, services
from combat.battlelords.armory.models import BattlelordListing
from combat.battlelords.armory.racks import ARMOR, MATRICES, RACKS, WEAPONS, Rack
from combat.battlelords.armory.selectors import entries, rows
from combat.battlelords.armory.services import on
from combat.battlelords.basics.guard import playing_campaign, require_shown, switched_on
from core.access.check import EVERYTHING
from core.access.models import Campaign
from core.web.api import Api, Resource, command, verb
from core.web.filters import NamedFilters
from core.web.inputs import Input
from core.web.outputs import Output


class ListingFilters(NamedFilters):
    archived = django_filters.BooleanFilter(help_text="Lists those that a GM has deleted instead.")

    def filter_queryset(self, queryset: QuerySet[BattlelordListing]) -> Any:
        deleted = self.form.cleaned_data.get("archived")
        seen = self.viewer.visible() if deleted else self.viewer.visible(public=EVERYTHING)
        return super().filter_queryset(queryset.filter(seen, switched_on(), archived=bool(deleted)))


def _listing_api(rack: Rack, new: type[Input], changed: type[Input], gives: type[Output]) -> type[Resource]:
    class ListingApi(Resource):
        """What a GM has added or corrected. `battlelords/campaigns/{id}/armory/` has the primer's entries too."""

        queryset = rows(rack)
        serializer_class = gives
        filterset_class = ListingFilters
        lookup_url_kwarg = "listing_id"

        create = command(on(rack, services.add), new, gives, status=201)
        partial_update = command(on(rack, services.edit), changed, gives)
        destroy = command(on(rack, services.delete), status=204)
        restore = verb("restore", command(on(rack, services.restore), gives=gives))

        def get_object(self) -> Any:
            row = super().get_object()
            require_shown(row.campaign)
            return row

    return ListingApi


class ArmoryApi(Api):
    queryset = Campaign.objects.all()
    lookup_url_kwarg = "campaign_id"

    @extend_schema(responses=outputs.ArmoryOutput)
    @action(detail=True)
    def armory(self, request: Request, campaign_id: UUID) -> Response:
        """Everything that a fighter can be given: the primer's entries and the campaign's."""
        campaign = playing_campaign(self.viewer, campaign_id)
        return Response(self.show(outputs.ArmoryOutput, {rack.plural: entries(rack, campaign.pk) for rack in RACKS}))


ROUTES = {
    "battlelords/armory/weapons": _listing_api(
        WEAPONS, inputs.NewListedWeaponInput, inputs.WeaponFiguresInput, outputs.ListedWeaponOutput
    ),
    "battlelords/armory/armor": _listing_api(
        ARMOR, inputs.NewListedArmorInput, inputs.ArmorFiguresInput, outputs.ListedArmorOutput
    ),
    "battlelords/armory/matrices": _listing_api(
        MATRICES, inputs.NewListedMatrixInput, inputs.MatrixFiguresInput, outputs.ListedMatrixOutput
    ),
}
