from typing import Any

import django_filters
from django.db.models import QuerySet
from rest_framework import serializers

from core.journal import selectors, services
from core.journal.inputs import UndoInput
from core.journal.models import Entry
from core.journal.selectors import SeenEntry
from core.web.api import Resource, command, verb
from core.web.filters import Filters, Ordering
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

    undo = verb("undo", command(services.undo, UndoInput, EntryOutput))
    redo = verb("redo", command(services.redo, gives=EntryOutput))
