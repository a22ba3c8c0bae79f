from typing import Any, cast

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.links.kinds import KINDS, Scope
from campaigns.links.outputs import FoundOutput
from campaigns.search import selectors
from core.rulebook.names import unknown
from core.web import fields
from core.web.api import Api
from core.web.inputs import Input

USUALLY, AT_MOST = 5, 100


class SearchInput(Input):
    search = fields.Line(required=False, help_text="Words of a name, or beginnings of words in a text.")
    q = fields.Line(required=False, help_text="The same as `search`, as the pages spell it.")
    campaign = serializers.UUIDField(required=False, help_text="Without it, the caller's characters and the book.")
    kind = fields.Line(required=False, help_text="Only results of this `kind`.")
    limit = fields.Whole(1, AT_MOST, required=False, help_text=f"Of each kind. {USUALLY} unless it is given.")

    def validate_kind(self, kind: str) -> str:
        if kind not in KINDS:
            raise unknown("kind", kind, KINDS, "kind")
        return kind


class SearchResultOutput(FoundOutput):
    excerpt = serializers.CharField(source="plain_excerpt", help_text="Plain text, from a note or the like.")


class SearchApi(Api):
    serializer_class = SearchResultOutput
    filter_backends = ()

    @extend_schema(parameters=[SearchInput])
    def list(self, request: Request) -> Response:
        """Whatever the caller may see, kind by kind and the best first."""
        asked = SearchInput.read_query(request.query_params)
        scope = Scope(self.viewer, self.viewer.campaign(asked["campaign"]) if "campaign" in asked else None)
        query = asked.get("search") or asked.get("q", "")
        groups = selectors.search(scope, query, most=asked.get("limit", USUALLY), kind=asked.get("kind", ""))
        page = self.paginate_queryset(cast(Any, [hit for group in groups for hit in group.hits]))
        return self.get_paginated_response(self.get_serializer(page, many=True).data)
