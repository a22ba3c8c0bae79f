from functools import cached_property
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaigns.links.kinds import Scope
from campaigns.links.outputs import FoundOutput
from campaigns.links.texts import Reader
from campaigns.notes import selectors
from campaigns.notes.models import Note
from core.access.claims import Right
from core.web.outputs import Output


class NoteNameOutput(Output):
    id = serializers.UUIDField()
    name = serializers.CharField()
    kind = serializers.CharField(help_text="note, or log for an entry in the play log.")


class ListedNoteOutput(NoteNameOutput):
    campaign = serializers.UUIDField(source="campaign_id")
    author = serializers.CharField(source="author.username")
    secret = serializers.BooleanField()
    archived = serializers.BooleanField()
    date = serializers.DateField(allow_null=True)
    played_on = serializers.DateField(allow_null=True)
    edited_at = serializers.DateTimeField()
    text = serializers.SerializerMethodField(help_text="Markdown. A link that the caller cannot follow has no name.")

    def get_text(self, note: Note) -> str:
        editable = self.viewer.right(note, archived=True) >= Right.PLAY
        return self._link_readers[note.campaign_id].source(note.text, editable=editable)

    @cached_property
    def _link_readers(self) -> dict[UUID, Reader]:
        """One for each campaign in the reply, so that a list follows its links together."""
        shown: Any = self.root.instance
        notes = [shown] if isinstance(shown, Note) else shown
        return {
            campaign.pk: Reader(Scope(self.viewer, campaign), (n.text for n in notes if n.campaign_id == campaign.pk))
            for campaign in {note.campaign for note in notes}
        }


class NoteOutput(ListedNoteOutput):
    html = serializers.SerializerMethodField()
    links = serializers.SerializerMethodField(help_text="Those that the caller can follow.")
    mentioned_in = serializers.SerializerMethodField()

    def get_html(self, note: Note) -> str:
        return self._link_readers[note.campaign_id].html(note.text)

    @extend_schema_field(FoundOutput(many=True))
    def get_links(self, note: Note) -> Any:
        found = self._link_readers[note.campaign_id].found.values()
        return FoundOutput(sorted(found, key=lambda each: each.name), many=True).data

    @extend_schema_field(NoteNameOutput(many=True))
    def get_mentioned_in(self, note: Note) -> Any:
        return NoteNameOutput(selectors.mentioning(self.viewer, note.campaign, note.address), many=True).data
