from uuid import UUID

import django_filters
from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.units import inputs, outputs, roster, selectors
from campaigns.units.models import Personnel, Unit
from campaigns.units.rules.pay import ROLES
from campaigns.units.services import imports, personnel, reputation, units
from campaigns.units.views import exported
from characters.sheet.api import RolledOutput
from core.files.spreadsheet_writer import Kind
from core.web.api import Api, Resource, also, command, verb
from core.web.book import BookApi
from core.web.filters import Filters, NamedFilters, Ordering, Search
from core.web.outputs import CheckOutput


class UnitApi(Resource):
    """Mercenary commands and other forces with a payroll."""

    queryset = selectors.FULL_UNITS
    serializer_class = outputs.UnitOutput
    filterset_class = NamedFilters
    lookup_url_kwarg = "unit_id"
    reading_actions = ("odds", "preview_roster")

    def get_queryset(self) -> QuerySet[Unit]:
        return selectors.visible(self.viewer, self.rows)

    create = command(units.found, inputs.NewUnitInput, outputs.UnitOutput, status=201)
    partial_update = command(units.edit, inputs.UnitInput, outputs.UnitOutput)
    destroy = command(units.archive, status=204)
    restore = verb("restore", command(units.restore, gives=outputs.UnitOutput))

    @extend_schema(responses=outputs.UnitOutput(many=True), filters=True)
    @action(detail=False)
    def archived(self, request: Request) -> Response:
        """Those that `DELETE` put away, for the GMs."""
        page = self.paginate_queryset(self.filter_queryset(selectors.archived(self.viewer)))
        return self.get_paginated_response(self.get_serializer(page, many=True).data)

    odds = verb("odds", command(reputation.odds, inputs.UnitOddsInput, CheckOutput))
    roll = verb("roll", command(reputation.roll, inputs.UnitCheckInput, RolledOutput, status=201))

    @extend_schema(responses=outputs.ReputationOutput)
    @action(detail=True, url_path="reputation")
    def renown(self, request: Request, unit_id: UUID) -> Response:
        """Its level, and every gain and loss, oldest first."""
        return Response(self.show(outputs.ReputationOutput, selectors.Outfit(self.get_object())))

    adjust = also(
        renown, "post", "adjust", command(reputation.adjust, inputs.ReputationInput, outputs.UnitOutput, status=201)
    )

    import_roster = verb(
        "import_roster",
        command(imports.import_roster, inputs.RosterFileInput, outputs.RosterImportOutput, status=201),
        parser_classes=[MultiPartParser],
    )
    preview_roster = verb(
        "preview_roster",
        command(imports.preview, inputs.RosterFileInput, outputs.RosterPreviewOutput),
        parser_classes=[MultiPartParser],
    )

    @extend_schema(
        parameters=[OpenApiParameter("format", str, enum=[kind.value for kind in Kind])],
        responses={(200, "application/octet-stream"): OpenApiTypes.BINARY},
    )
    @action(detail=True, url_path="export-roster")
    def export_roster(self, request: Request, unit_id: UUID) -> HttpResponse:
        """The roster as CSV or XLSX, which imports again unchanged."""
        return exported(self.viewer, unit_id, request.query_params)


class PersonnelFilters(Filters):
    search = Search("shown_name")
    campaign = django_filters.UUIDFilter("unit__campaign")
    unit = django_filters.UUIDFilter("unit")
    ordering = Ordering(name="shown_name", role="role", count="count")


class PersonnelApi(Resource):
    """The rows of a unit's roster."""

    queryset = selectors.ROWS
    serializer_class = outputs.PersonnelOutput
    filterset_class = PersonnelFilters
    lookup_url_kwarg = "personnel_id"

    def get_queryset(self) -> QuerySet[Personnel]:
        return roster.listed(self.viewer)

    create = command(personnel.enlist, inputs.EnlistInput, outputs.PersonnelOutput, status=201)
    partial_update = command(personnel.edit, inputs.PersonnelInput, outputs.PersonnelOutput)
    destroy = command(personnel.dismiss, status=204)
    set_status = verb("set_status", command(personnel.set_status, inputs.StatusInput, outputs.PersonnelOutput))


ROUTES: dict[str, type[Api]] = {
    "units": UnitApi,
    "personnel": PersonnelApi,
    "book/roles": BookApi.of(ROLES, outputs.RoleOutput),
}
