from django.db import models
from django.utils import timezone

from campaigns.links.models import Link
from core.access.claims import Claim
from core.access.models import Campaign
from core.records import NamedRecord, Subject
from core.users.models import User

TEXT_LENGTH = 50_000


class Note(NamedRecord):
    """A page of Markdown, or an entry in the play log. Its author and the GMs always read it, and may edit it."""

    class Kind(models.TextChoices):
        NOTE = "note", "Note"
        LOG = "log", "Log entry"

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="notes")
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind.choices, default=Kind.NOTE)
    secret = models.BooleanField(default=True)
    date = models.DateField(null=True, help_text="Of a log entry, in the campaign.")
    played_on = models.DateField(null=True, help_text="Of a log entry, at the table.")
    edited_at = models.DateTimeField(default=timezone.now)
    search_text = models.TextField(editable=False)
    # Last, so that a search need not read past it. See `campaigns.links.texts`.
    text = models.TextField(blank=True)

    class Meta:
        # A list is sorted, filtered and counted from this alone, without reading past any text.
        indexes = [models.Index(fields=["campaign", "-edited_at", "id", "kind", "archived", "secret", "author"])]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(kind="log", date__isnull=False, played_on__isnull=False)
                | models.Q(kind="note", date=None, played_on=None),
                name="only_log_entries_are_dated",
            )
        ]

    @property
    def is_log(self) -> bool:
        return self.kind == self.Kind.LOG

    @property
    def address(self) -> str:
        return f"note:{self.pk}"

    def claim(self) -> Claim:
        return Claim(self.campaign_id, self.author_id, not (self.secret or self.archived), self.archived)


class NoteLink(Link):
    """A link in a note's text, kept as a row so that its target can find the note."""

    note = models.ForeignKey(Note, models.PROTECT, related_name="links")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["note", "target"], name="one_link_to_each_target")]

    def subject(self) -> Subject:
        return Subject(Note, self.note_id)
