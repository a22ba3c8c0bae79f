from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import action
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from characters.exchange import outputs, selectors
from characters.exchange.inputs import DuplicateInput, ExportInput
from characters.exchange.public import shared_sheet
from characters.exchange.services import copies, links
from characters.exchange.views import UNLISTED, exported
from characters.identity import services as identity
from characters.identity.selectors import CHARACTERS
from core.errors import NotFound
from core.web.api import Api, also, command, verb


class SharedApi(Api):
    authentication_classes = ()
    permission_classes = (AllowAny,)
    lookup_url_kwarg = "code"
    lookup_value_converter = "str"

    @extend_schema(responses=outputs.SharedSheetOutput)
    def retrieve(self, request: Request, code: str) -> Response:
        """The sheet behind a share link, without its secrets. It needs no token."""
        return Response(self.show(outputs.SharedSheetOutput, shared_sheet(code)), headers=UNLISTED)


ROUTES: dict[str, type[Api]] = {"shared": SharedApi}


class ExchangeRoutes(Api):
    @extend_schema(
        parameters=[OpenApiParameter("format", str, enum=copies.EXPORTS)],
        responses={
            (200, "application/json"): OpenApiTypes.OBJECT,
            (200, "application/octet-stream"): OpenApiTypes.BINARY,
        },
    )
    @action(detail=True)
    def export(self, request: Request, character_id: UUID) -> HttpResponse:
        """The character as a file: our own JSON, which imports again unchanged, or .btcc."""
        chosen = {name: value for name, value in request.query_params.items() if name == "format"}
        return exported(self.viewer, character_id, **ExportInput.read(chosen))

    duplicate = verb("duplicate", command(copies.duplicate, DuplicateInput, outputs.BriefOutput, status=201))
    restore = verb("restore", command(identity.restore, gives=outputs.BriefOutput))

    @extend_schema(responses=outputs.BriefOutput(many=True), filters=True)
    @action(detail=False)
    def archived(self, request: Request) -> Response:
        """Those that `DELETE` put away, for their owners and the GMs."""
        page = self.paginate_queryset(self.filter_queryset(selectors.archived(self.viewer)))
        return self.get_paginated_response(outputs.BriefOutput(page, many=True).data)

    @extend_schema(responses=outputs.ShareLinkOutput)
    @action(detail=True)
    def share(self, request: Request, character_id: UUID) -> Response:
        """The share link, if there is one."""
        character = self.viewer.fetch_private(CHARACTERS, character_id)
        if not (link := selectors.link_of(character)):
            raise NotFound(f"{character} has no share link.")
        return Response(self.show(outputs.ShareLinkOutput, link))

    make_link = also(share, "post", "make_link", command(links.share, gives=outputs.ShareLinkOutput, status=201))
    revoke_link = also(share, "delete", "revoke_link", command(links.revoke, status=204))
