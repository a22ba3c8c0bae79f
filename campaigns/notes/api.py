import django_filters
from django.db.models import QuerySet

from campaigns.links.kinds import Scope
from campaigns.links.selectors import follow
from campaigns.notes import inputs, outputs, selectors, services
from campaigns.notes.models import Note
from core.access.models import Campaign
from core.web.api import Api, Resource, command, verb
from core.web.filters import Filters, Ordering, Search


class NoteFilters(Filters):
    search = Search("search_text")
    campaign = django_filters.UUIDFilter("campaign")
    kind = django_filters.ChoiceFilter(choices=Note.Kind.choices)
    mentions = django_filters.CharFilter(method="mentioning", help_text="An address, as in character:ID.")
    archived = django_filters.BooleanFilter(help_text="True for the deleted ones in their place.")
    ordering = Ordering(name="search_name", date="date", played_on="played_on", edited_at="edited_at")

    def mentioning(self, rows: QuerySet[Note], name: str, address: str) -> QuerySet[Note]:
        """Asking after a secret must not tell which notes speak of it."""
        rows, viewer = rows.filter(links__target=address), self.viewer
        campaigns = Campaign.objects.filter(pk__in=rows.values("campaign"))
        return rows.filter(campaign__in=[each for each in campaigns if follow(Scope(viewer, each), [address])])


class NoteApi(Resource):
    """Notes and the play log. A secret one is for its author and the GMs."""

    queryset = selectors.NOTES
    filterset_class = NoteFilters
    lookup_url_kwarg = "note_id"

    def get_serializer_class(self) -> type[outputs.ListedNoteOutput]:
        return outputs.ListedNoteOutput if self.action == "list" else outputs.NoteOutput

    def get_queryset(self) -> QuerySet[Note]:
        archived = self.request.query_params.get("archived", "").lower() in ("true", "1")
        return selectors.deleted(self.viewer) if archived else selectors.visible(self.viewer)

    create = command(services.add, inputs.NewNoteInput, outputs.NoteOutput, status=201)
    partial_update = command(services.edit, inputs.EditNoteInput, outputs.NoteOutput)
    destroy = command(services.delete, status=204)
    restore = verb("restore", command(services.restore, gives=outputs.NoteOutput))


ROUTES: dict[str, type[Api]] = {"notes": NoteApi}
