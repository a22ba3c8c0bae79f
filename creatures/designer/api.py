from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.settings import api_settings

from core.web.api import Api, command, verb
from core.web.filters import NamedFilters
from creatures.designer import inputs, outputs
from creatures.designer.selectors import pattern
from creatures.designer.services import designing, exchange
from creatures.species.outputs import SpeciesOutput

FILE = {(200, exchange.JSON): OpenApiTypes.OBJECT}


class DesignerRoutes(Api):
    # What a GM does with species. The bestiary adds the reading of them.

    filterset_class = None
    reading_actions = ("preview",)

    create = command(designing.create, inputs.NewSpeciesInput, SpeciesOutput, status=201)
    partial_update = command(designing.edit, inputs.SpeciesEditInput, SpeciesOutput)
    destroy = command(designing.archive, status=204)
    restore = verb("restore", command(designing.restore, gives=SpeciesOutput))
    reveal = verb("reveal", command(designing.reveal, inputs.SpeciesRevealInput, SpeciesOutput))
    copy = verb("copy", command(designing.copy, inputs.SpeciesCopyInput, SpeciesOutput, status=201))
    roll = verb(
        "roll",
        command(designing.roll, inputs.RolledSpeciesInput, outputs.RolledSpeciesOutput, status=201),
        detail=False,
    )
    preview = verb(
        "preview", command(designing.preview, inputs.SpeciesPreviewInput, outputs.SpeciesDesignOutput), detail=False
    )

    @extend_schema(responses=outputs.SpeciesDesignOutput)
    @action(detail=True)
    def design(self, request: Request, species_id: UUID) -> Response:
        """For a GM: which figures are set by hand, why the others are as they are, and the guidelines it breaks."""
        return Response(self.show(outputs.SpeciesDesignOutput, pattern(self.viewer, species_id)[0]))

    @extend_schema(responses=SpeciesOutput(many=True), filters=True)
    @action(detail=False, filter_backends=api_settings.DEFAULT_FILTER_BACKENDS, filterset_class=NamedFilters)
    def archived(self, request: Request) -> Response:
        """For a GM: those that `DELETE` put away."""
        rows = self.rows.filter(self.viewer.visible(), archived=True)
        page = self.paginate_queryset(self.filter_queryset(rows))
        return self.get_paginated_response(self.get_serializer(page, many=True).data)

    @extend_schema(responses=FILE)
    @action(detail=True)
    def export(self, request: Request, species_id: UUID) -> HttpResponse:
        """For a GM: the species as a file, with its notes."""
        return exchange.export_one(self.viewer, species_id)

    @extend_schema(parameters=[inputs.SpeciesExportInput], responses=FILE, operation_id="species_export_all")
    @action(detail=False, url_path="export")
    def export_all(self, request: Request) -> HttpResponse:
        """For a GM: all of a campaign's own species as one file."""
        return exchange.export_all(self.viewer, **inputs.SpeciesExportInput.read(request.query_params.dict()))
