"""A catalogue as a read-only API list."""

from functools import cached_property
from typing import Any, ClassVar, cast
from uuid import UUID

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from core import limits
from core.access.models import Campaign
from core.errors import Invalid, NotFound
from core.rulebook.catalogue import Catalogue
from core.rulebook.house import HouseRules
from core.rulebook.names import fold
from core.web.api import Api
from core.web.inputs import Input
from core.web.outputs import Output

ORDERINGS = ["name", "-name"]
CAMPAIGN = OpenApiParameter("campaign", UUID, description="With this campaign's homebrew, and without what it bans.")


class _TableQuery(Input):
    campaign = serializers.UUIDField(allow_null=True)


class BookApi(Api):
    catalogue: ClassVar[Catalogue[Any]]
    lookup_url_kwarg = "key"
    lookup_value_converter = "str"
    filter_backends = ()

    @classmethod
    def of(cls, catalogue: Catalogue[Any], gives: type[Output]) -> type["BookApi"]:
        members = {
            "catalogue": catalogue,
            "serializer_class": gives,
            "__doc__": f"The book's {catalogue.kind} list.",
        }
        api = type(cls.__name__, (cls,), members)
        return extend_schema(parameters=[CAMPAIGN])(api) if catalogue.tables else api

    @cached_property
    def campaign(self) -> Campaign | None:
        asked = _TableQuery.read({"campaign": self.request.query_params.get("campaign") or None})["campaign"]
        return self.viewer.campaign(asked) if asked else None

    @cached_property
    def house(self) -> HouseRules:
        return self.campaign.house if self.campaign else HouseRules()

    def search(self, query: str) -> list[Any]:
        return self.house.catalogue(self.catalogue).search(query)

    def entry(self, key: str) -> Any:
        return self.house.catalogue(self.catalogue).get(key)

    @extend_schema(parameters=[OpenApiParameter("search", str), OpenApiParameter("ordering", str, enum=ORDERINGS)])
    def list(self, request: Request) -> Response:
        """In the book's order unless `ordering` is given."""
        found = self.search(request.query_params.get("search", "")[: limits.NAME_LENGTH])
        if ordering := request.query_params.get("ordering"):
            if ordering not in ORDERINGS:
                raise Invalid("It must be name or -name.", field="ordering")
            found.sort(key=lambda entry: fold(entry.name), reverse=ordering.startswith("-"))
        return self.get_paginated_response(
            self.get_serializer(self.paginate_queryset(cast(Any, found)), many=True).data
        )

    @extend_schema(parameters=[OpenApiParameter("key", str, "path", description="A key or a name.")])
    def retrieve(self, request: Request, key: str) -> Response:
        if entry := self.entry(key):
            return Response(self.get_serializer(entry).data)
        raise NotFound
