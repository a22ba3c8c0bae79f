from functools import cached_property
from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request

from campaigns.reference import services
from campaigns.reference.inputs import PinTableInput, PrintTablesInput
from campaigns.reference.pdf import tables_pdf
from campaigns.reference.selectors import Reading
from core.access.models import Campaign
from core.rulebook.shown import ShownTable
from core.web.api import Api, command, verb
from core.web.book import CAMPAIGN, BookApi
from core.web.outputs import BookEntryOutput, Output, homebrew, strings


class TableCellOutput(Output):
    text = serializers.CharField()
    house_rule = serializers.CharField(
        source="rule.key", allow_null=True, help_text="The key of the rule that gives it."
    )
    homebrew = homebrew()


class RulesTableSummaryOutput(BookEntryOutput):
    topic = serializers.CharField(source="topic.key")
    headings = strings()
    note = serializers.CharField()
    gm_only = serializers.BooleanField()
    option = serializers.CharField(
        source="option.key", allow_null=True, help_text="The house rule that puts it in play."
    )
    switched_off = serializers.SerializerMethodField()
    on_screen = serializers.SerializerMethodField()

    def get_switched_off(self, table: ShownTable) -> bool:
        return table.is_off(self.context["view"].reading.house)

    def get_on_screen(self, table: ShownTable) -> bool:
        return table in self.context["view"].reading.screen


class RulesTableOutput(RulesTableSummaryOutput):
    rows = serializers.SerializerMethodField()

    @extend_schema_field(serializers.ListField(child=TableCellOutput(many=True)))
    def get_rows(self, table: ShownTable) -> list[list[dict[str, Any]]]:
        cell = TableCellOutput()
        return [list(map(cell.to_representation, row)) for row in table.rows(self.context["view"].reading.house)]


@extend_schema(parameters=[CAMPAIGN])
class RulesTableApi(BookApi):
    """The rules tables, with a campaign's house values and homebrew. `search` also looks in their cells."""

    @cached_property
    def reading(self) -> Reading:
        return Reading(self.viewer, self.campaign)

    def get_serializer_class(self) -> type[Output]:
        return RulesTableOutput if self.detail else RulesTableSummaryOutput

    def search(self, query: str) -> list[ShownTable]:
        return [hit.table for hit in self.reading.search(query)] if query else list(self.reading.tables.values())

    def entry(self, key: str) -> ShownTable:
        return self.reading.table(key)

    @extend_schema(
        operation_id="book_tables_pdf",
        parameters=[PrintTablesInput],
        responses={(200, "application/pdf"): OpenApiTypes.BINARY},
    )
    def pdf(self, request: Request) -> HttpResponse:
        """One table, a topic, the GM's screen, or else every table."""
        asked = {name: value for name, value in request.query_params.items() if name != "campaign"}
        return tables_pdf(self.reading, **PrintTablesInput.read(asked))


class ScreenApi(Api):
    queryset = Campaign.objects.all()
    lookup_url_kwarg = "campaign_id"

    screen = verb("screen", command(services.pin_table, PinTableInput))
