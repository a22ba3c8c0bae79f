"""The routes under `/units/{id}/` that read or move its money."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.treasury import downloads, inputs, outputs
from campaigns.treasury.selectors import Finances
from campaigns.treasury.services import lines, shares, transfers
from campaigns.units.selectors import UNITS, read_outfit
from core.files.spreadsheet_writer import CONTENT_TYPES, Kind
from core.ledger.outputs import LedgerLineOutput
from core.ledger.statements import Statement
from core.web.api import Api, Handler, also, command, verb


def _spreadsheet(kind: Kind) -> Handler:
    @extend_schema(parameters=[inputs.LedgerQuery], responses={(200, CONTENT_TYPES[kind]): OpenApiTypes.BINARY})
    def handler(self: Api, request: Request, unit_id: UUID) -> HttpResponse:
        """Every line that passes the filters, oldest first."""
        return downloads.ledger_spreadsheet(self.get_object(), request.query_params, kind)

    return handler


class TreasuryApi(Api):
    queryset = UNITS
    serializer_class = outputs.TreasuryOutput
    lookup_url_kwarg = "unit_id"
    filter_backends = ()
    reading_actions = ("preview_shares",)

    @extend_schema(parameters=[inputs.PeriodQuery], responses=outputs.TreasuryOutput)
    @action(detail=True)
    def treasury(self, request: Request, unit_id: UUID) -> Response:
        """The balance and how long it will last, with a period's totals and balances."""
        outfit = read_outfit(self.viewer, unit_id)
        finances = Finances(outfit, **inputs.PeriodQuery.read_form(request.query_params))
        return Response(self.show(outputs.TreasuryOutput, finances))

    @extend_schema(parameters=[inputs.ListQuery], responses=outputs.TreasuryLineOutput(many=True))
    @action(detail=True)
    def ledger(self, request: Request, unit_id: UUID) -> Response:
        """Every C-bill in and out, newest first."""
        unit, filters = self.get_object(), inputs.ListQuery.read_form(request.query_params)
        statement: Any = Statement(unit.account_id, oldest_first=filters.pop("ordering", "") == "number", **filters)
        return self.get_paginated_response(
            outputs.TreasuryLineOutput(self.paginate_queryset(statement), many=True).data
        )

    @extend_schema(parameters=[inputs.PrintQuery], responses={(200, "application/pdf"): OpenApiTypes.BINARY})
    def ledger_pdf(self, request: Request, unit_id: UUID) -> HttpResponse:
        """For printing: the period's totals, and the latest 2,000 lines that pass the filters."""
        return downloads.ledger_pdf(self.get_object(), request.query_params)

    ledger_csv = _spreadsheet(Kind.CSV)
    ledger_xlsx = _spreadsheet(Kind.XLSX)
    add_line = also(ledger, "post", "add_line", command(lines.add_line, inputs.LineInput, LedgerLineOutput, status=201))
    reverse_line = verb("reverse_line", command(lines.reverse_line, inputs.ReverseInput, LedgerLineOutput, status=201))
    transfer = verb("transfer", command(transfers.transfer, inputs.TransferInput, LedgerLineOutput, status=201))
    preview_shares = verb("preview_shares", command(shares.preview_shares, inputs.SharesInput, outputs.SharingOutput))
    share_profits = verb(
        "share_profits", command(shares.share_profits, inputs.SharesInput, outputs.SharingOutput, status=201)
    )


FILES = [
    path(f"units/<uuid:unit_id>/ledger.{kind}", TreasuryApi.as_view({"get": f"ledger_{kind}"}, detail=True))
    for kind in (*Kind, "pdf")
]
