from typing import Any

import django_filters
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from core.journal import following, selectors, services
from core.journal.inputs import UndoInput
from core.journal.models import Entry
from core.journal.selectors import SeenEntry
from core.web import fields
from core.web.api import Resource, command, verb
from core.web.filters import Filters, Ordering
from core.web.inputs import Input
from core.web.outputs import Output, RollOutput


class EntryOutput(Output):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id", allow_null=True)
    kind = serializers.ChoiceField(Entry.Kind.choices)
    actor = serializers.CharField()
    at = serializers.DateTimeField()
    text = serializers.CharField(source="report.text")
    lines = serializers.ListField(source="report.lines", child=serializers.CharField())
    rolls = RollOutput(source="report.checks", many=True)
    undone = serializers.BooleanField()
    can_undo = serializers.BooleanField()
    can_redo = serializers.BooleanField()

    def to_representation(self, instance: Entry | SeenEntry) -> dict[str, Any]:
        seen = selectors.as_seen(self.viewer, instance) if isinstance(instance, Entry) else instance
        return super().to_representation(seen)


class FollowInput(Input):
    campaign = serializers.UUIDField(
        source="campaign_id", required=False, help_text="Left out, the caller's characters outside any campaign."
    )
    after = serializers.UUIDField(
        required=False, help_text="The last `cursor`, or any entry's id. Left out, the start."
    )
    page_size = fields.Whole(1, following.MOST, required=False)


class FollowedEntryOutput(EntryOutput):
    reverses = serializers.ListField(
        child=serializers.UUIDField(), required=False, help_text="What an undo took back or a redo restored."
    )

    def to_representation(self, instance: Any) -> dict[str, Any]:
        return super().to_representation(instance.entry) | {"reverses": [str(each) for each in instance.reverses]}


class StretchOutput(Output):
    cursor = serializers.UUIDField(allow_null=True, help_text="Send it as `after` to get what follows.")
    more = serializers.BooleanField(help_text="Whether more entries are already waiting.")
    results = FollowedEntryOutput(many=True)


class EntryFilters(Filters):
    search = django_filters.CharFilter(method="by_words", help_text="Words of the entry's text.")
    campaign = django_filters.UUIDFilter("campaign")
    subject = django_filters.UUIDFilter("mentions__subject_id", help_text="A character's or an encounter's id.")
    ordering = Ordering(at="number")

    def by_words(self, rows: QuerySet[Entry], name: str, value: str) -> QuerySet[Entry]:
        return selectors.searched(self.viewer, rows, value)


class JournalApi(Resource):
    """Who did what, newest first, in the words that the caller may read."""

    queryset = Entry.objects.all()
    serializer_class = EntryOutput
    filterset_class = EntryFilters
    lookup_url_kwarg = "entry_id"

    def get_queryset(self) -> QuerySet[Entry]:
        return selectors.visible_entries(self.viewer)

    def get_object(self) -> Entry:
        return services.find_entry(self.viewer, self.pk)

    @extend_schema(parameters=[FollowInput], responses=StretchOutput)
    @action(detail=False, filter_backends=(), pagination_class=None)
    def follow(self, request: Request) -> Response:
        """What has happened since a cursor, oldest first, with undos and redos as entries of their own."""
        stretch = following.follow(self.viewer, **FollowInput.read_form(request.query_params))
        return Response(self.show(StretchOutput, stretch))

    undo = verb("undo", command(services.undo, UndoInput, EntryOutput))
    redo = verb("redo", command(services.redo, gives=EntryOutput))
