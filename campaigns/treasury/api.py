"""The routes under `/units/{id}/` that read or move its money."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.treasury import inputs, outputs
from campaigns.treasury.selectors import Finances, ledger_of
from campaigns.treasury.services import lines, shares, transfers
from campaigns.units.selectors import UNITS, read_outfit
from core.ledger.api import LedgerApi
from core.ledger.inputs import ListQuery, PeriodQuery, ReverseInput
from core.ledger.ledgers import Ledger
from core.ledger.outputs import LedgerLineOutput, StatementLineOutput
from core.web.api import also, command, verb


class TreasuryApi(LedgerApi):
    queryset = UNITS
    serializer_class = outputs.TreasuryOutput
    lookup_url_kwarg = "unit_id"
    reading_actions = ("preview_shares",)

    def get_ledger(self) -> Ledger:
        return ledger_of(self.get_object())

    @extend_schema(parameters=[PeriodQuery], responses=outputs.TreasuryOutput)
    @action(detail=True)
    def treasury(self, request: Request, unit_id: UUID) -> Response:
        """The balance and how long it will last, with a period's totals and balances."""
        outfit = read_outfit(self.viewer, unit_id)
        finances = Finances(outfit, **PeriodQuery.read_form(request.query_params))
        return Response(self.show(outputs.TreasuryOutput, finances))

    @extend_schema(parameters=[ListQuery], responses=StatementLineOutput(many=True))
    @action(detail=True)
    def ledger(self, request: Request, unit_id: UUID) -> Response:
        """Every C-bill in and out, newest first."""
        return self.list_lines()

    add_line = also(ledger, "post", "add_line", command(lines.add_line, inputs.LineInput, LedgerLineOutput, status=201))
    reverse_line = verb("reverse_line", command(lines.reverse_line, ReverseInput, LedgerLineOutput, status=201))
    transfer = verb("transfer", command(transfers.transfer, inputs.TransferInput, LedgerLineOutput, status=201))
    preview_shares = verb("preview_shares", command(shares.preview_shares, inputs.SharesInput, outputs.SharingOutput))
    share_profits = verb(
        "share_profits", command(shares.share_profits, inputs.SharesInput, outputs.SharingOutput, status=201)
    )


FILES = TreasuryApi.files("units/<uuid:unit_id>")
