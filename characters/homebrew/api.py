from typing import Any, cast

import django_filters
from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from characters.homebrew import inputs
from characters.homebrew.outputs import HomebrewIntakeOutput, HomebrewKindOutput, HomebrewOutput
from characters.homebrew.rules.kinds import KINDS
from characters.homebrew.selectors import ENTRIES
from characters.homebrew.services import entries, exchange
from core.access.check import EVERYTHING
from core.access.homebrew import HomebrewEntry
from core.records import choices
from core.web.api import Resource, command, verb
from core.web.filters import NamedFilters

FILE = {(200, "application/octet-stream"): OpenApiTypes.BINARY}


class HomebrewFilters(NamedFilters):
    kind = django_filters.ChoiceFilter(choices=choices(KINDS))
    banned = django_filters.BooleanFilter()


class HomebrewApi(Resource):
    """What campaigns add to the book's catalogues, change in them and ban."""

    queryset = ENTRIES
    serializer_class = HomebrewOutput
    filterset_class = HomebrewFilters
    lookup_url_kwarg = "homebrew_id"
    reading_actions = ("preview",)

    def get_queryset(self) -> QuerySet[HomebrewEntry]:
        if self.action == "archived":
            return self.rows.filter(self.viewer.visible(), archived=True)
        return self.rows.filter(self.viewer.visible(public=EVERYTHING), archived=False)

    create = command(entries.add, inputs.NewHomebrewInput, HomebrewOutput, status=201)
    partial_update = command(entries.edit, inputs.HomebrewEditInput, HomebrewOutput)
    destroy = command(entries.archive, status=204)
    restore = verb("restore", command(entries.restore, gives=HomebrewOutput))
    preview = verb(
        "preview",
        command(exchange.preview, inputs.HomebrewFileInput, HomebrewIntakeOutput),
        detail=False,
        parser_classes=[MultiPartParser],
    )
    import_file = verb(
        "import_file",
        command(exchange.import_file, inputs.HomebrewFileInput, HomebrewIntakeOutput, status=201),
        detail=False,
        parser_classes=[MultiPartParser],
    )

    @extend_schema(responses=HomebrewOutput(many=True), filters=True)
    @action(detail=False)
    def archived(self, request: Request) -> Response:
        """For a GM: those that `DELETE` put away."""
        return self.list(request)

    @extend_schema(responses=HomebrewKindOutput(many=True))
    @action(detail=False, filter_backends=())
    def kinds(self, request: Request) -> Response:
        """The kinds of homebrew, with the columns of each."""
        page = self.paginate_queryset(cast(Any, [*KINDS.values()]))
        return self.get_paginated_response(HomebrewKindOutput(page, many=True).data)

    @extend_schema(parameters=[inputs.ExportQuery], responses=FILE)
    @action(detail=False)
    def export(self, request: Request) -> HttpResponse:
        """A campaign's homebrew as a pack, or as a spreadsheet. Either imports again unchanged."""
        return exchange.export(self.viewer, **inputs.ExportQuery.read_form(request.query_params))

    @extend_schema(parameters=[inputs.TemplateQuery], responses=FILE)
    @action(detail=False)
    def template(self, request: Request) -> HttpResponse:
        """A spreadsheet to fill in."""
        return exchange.template(**inputs.TemplateQuery.read_form(request.query_params))
