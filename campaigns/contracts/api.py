from typing import ClassVar
from uuid import UUID

import django_filters
from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.contracts import inputs, outputs, selectors
from campaigns.contracts.handout import handout
from campaigns.contracts.models import Contract, ContractClaim
from campaigns.contracts.outputs import ClaimOutput, ContractEncounterOutput, ContractOutput
from campaigns.contracts.rules.book import EMPLOYERS, MISSIONS
from campaigns.contracts.rules.claims import Standing
from campaigns.contracts.rules.status import Status
from campaigns.contracts.services import claims, encounters, ending, signing, writing
from characters.sheet.inputs import PrintInput
from core.records import choices
from core.web.api import Api, Resource, also, command, verb
from core.web.book import BookApi
from core.web.filters import NamedFilters, Ordering
from core.web.outputs import BookEntryOutput


class ContractFilters(NamedFilters):
    campaign = django_filters.UUIDFilter("unit__campaign")
    unit = django_filters.UUIDFilter("unit")
    status = django_filters.ChoiceFilter(choices=choices(Status))
    ordering = Ordering(name="search_name", offered="offered")


class ContractRoutes(Resource):
    """All of `/contracts/` but the talks and the signing that ends them, which `hiring` adds."""

    queryset = selectors.FULL_CONTRACTS
    serializer_class = ContractOutput
    filterset_class = ContractFilters
    lookup_url_kwarg = "contract_id"
    reading_actions: ClassVar[tuple[str, ...]] = ("preview_end",)

    def get_queryset(self) -> QuerySet[Contract]:
        return self.rows.filter(selectors.seen_contracts(self.viewer))

    create = command(writing.write, inputs.NewContractInput, ContractOutput, status=201)
    partial_update = command(writing.edit, inputs.EditContractInput, ContractOutput)
    destroy = command(writing.archive, status=204)
    decline = verb("decline", command(signing.decline, gives=ContractOutput))
    release = verb("release", command(signing.release, inputs.ReleaseInput, ContractOutput))
    extend = verb("extend", command(signing.extend, inputs.ExtendInput, ContractOutput))
    preview_end = verb("preview_end", command(ending.preview, inputs.EndContractInput, outputs.ReckoningOutput))
    end = verb("end", command(ending.end, inputs.EndContractInput, ContractOutput))
    link = verb("link", command(encounters.link, inputs.LinkInput, ContractOutput))
    unlink = verb("unlink", command(encounters.unlink, inputs.LinkInput, ContractOutput))

    @extend_schema(responses=outputs.PaymentOutput(many=True))
    @action(detail=True, filter_backends=())
    def payments(self, request: Request, contract_id: UUID) -> Response:
        """All that it has paid, newest first."""
        page = self.paginate_queryset(self.viewer.fetch(selectors.CONTRACTS, contract_id).payments.all())
        return self.get_paginated_response(outputs.PaymentOutput(page, many=True).data)

    @extend_schema(responses=ContractEncounterOutput(many=True))
    @action(detail=True, filter_backends=(), url_path="encounters")
    def fights(self, request: Request, contract_id: UUID) -> Response:
        """The encounters fought under it."""
        contract = self.viewer.fetch(selectors.CONTRACTS, contract_id)
        page = self.paginate_queryset(selectors.visible_encounters_of(self.viewer, contract))
        return self.get_paginated_response(ContractEncounterOutput(page, many=True).data)

    start_fight = also(
        fights,
        "post",
        "start_fight",
        command(encounters.start, inputs.ContractEncounterInput, ContractEncounterOutput, status=201),
    )

    @extend_schema(
        parameters=[OpenApiParameter("paper", str, enum=["a4", "letter"])],
        responses={(200, "application/pdf"): OpenApiTypes.BINARY},
    )
    @action(detail=True, filter_backends=())
    def handout(self, request: Request, contract_id: UUID) -> HttpResponse:
        """The contract as a PDF, without the GM's secrets."""
        return handout(selectors.read_deal(self.viewer, contract_id), **PrintInput.read_form(request.query_params))


class ClaimFilters(NamedFilters):
    campaign = django_filters.UUIDFilter("contract__unit__campaign")
    contract = django_filters.UUIDFilter("contract")
    status = django_filters.ChoiceFilter(choices=choices(Standing))
    ordering = Ordering(name="search_name", date="date", due="due")


class ClaimApi(Resource):
    """Claims under a contract, for support, transport and salvage."""

    queryset = selectors.CLAIMS
    serializer_class = ClaimOutput
    filterset_class = ClaimFilters
    lookup_url_kwarg = "claim_id"
    reading_actions = ("preview",)

    def get_queryset(self) -> QuerySet[ContractClaim]:
        return self.rows.filter(selectors.seen_contracts(self.viewer, "contract__"))

    create = command(claims.file, inputs.ClaimInput, ClaimOutput, status=201)
    preview = verb("preview", command(claims.preview, inputs.ClaimInput, outputs.ClaimQuoteOutput), detail=False)
    approve = verb("approve", command(claims.approve, gives=ClaimOutput))
    refuse = verb("refuse", command(claims.refuse, gives=ClaimOutput))
    pay = verb("pay", command(claims.pay, gives=ClaimOutput))
    withhold = verb("withhold", command(claims.withhold, gives=ClaimOutput))


ROUTES: dict[str, type[Api]] = {
    "claims": ClaimApi,
    "book/missions": BookApi.of(MISSIONS, outputs.MissionOutput),
    "book/employers": BookApi.of(EMPLOYERS, BookEntryOutput),
}
