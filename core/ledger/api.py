"""The routes that read a ledger, for whatever record owns one."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.urls import URLPattern, path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from core.files.spreadsheet_writer import CONTENT_TYPES, Kind
from core.ledger import downloads, inputs
from core.ledger.ledgers import Ledger
from core.ledger.outputs import StatementLineOutput
from core.ledger.statements import Statement
from core.web.api import Api, Handler


def _spreadsheet(kind: Kind) -> Handler:
    @extend_schema(parameters=[inputs.LedgerQuery], responses={(200, CONTENT_TYPES[kind]): OpenApiTypes.BINARY})
    def handler(self: "LedgerApi", request: Request, **ids: UUID) -> HttpResponse:
        """Every line that passes the filters, oldest first."""
        return downloads.ledger_spreadsheet(self.get_ledger(), request.query_params, kind)

    return handler


class LedgerApi(Api):
    filter_backends = ()

    def get_ledger(self) -> Ledger:
        raise NotImplementedError

    def list_lines(self) -> Response:
        account_id, filters = self.get_ledger().account_id, inputs.ListQuery.read_form(self.request.query_params)
        statement: Any = Statement(account_id, oldest_first=filters.pop("ordering", "") == "number", **filters)
        return self.get_paginated_response(StatementLineOutput(self.paginate_queryset(statement), many=True).data)

    @extend_schema(parameters=[inputs.PrintQuery], responses={(200, "application/pdf"): OpenApiTypes.BINARY})
    def ledger_pdf(self, request: Request, **ids: UUID) -> HttpResponse:
        """For printing: the period's totals, and the latest 2,000 lines that pass the filters."""
        return downloads.ledger_pdf(self.get_ledger(), request.query_params)

    ledger_csv = _spreadsheet(Kind.CSV)
    ledger_xlsx = _spreadsheet(Kind.XLSX)

    @classmethod
    def files(cls, owner: str) -> list[URLPattern]:
        """These have no closing slash, so a router cannot mount them."""
        return [
            path(f"{owner}/ledger.{kind}", cls.as_view({"get": f"ledger_{kind}"}, detail=True))
            for kind in (*Kind, "pdf")
        ]
