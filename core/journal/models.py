import uuid

from django.db import models
from django.utils import timezone

from core.access.claims import Claim
from core.access.models import Campaign
from core.users.models import User

# Raise this with a migration that older snapshots no longer fit. Their entries become read-only history.
SNAPSHOT_FORMAT = 1
# The format of an entry that came with an imported campaign. It has no snapshot, so a file can make undo write nothing.
IMPORTED = 0
# Given a plain "-number", Postgres walks the primary key back through every other campaign's later entries.
NEWEST_FIRST = models.Func("number", template="-%(expressions)s")


class Entry(models.Model):
    """One service call: who did what, and the writes that undo and redo replay."""

    class Kind(models.TextChoices):
        ACTION = "action"
        UNDO = "undo"
        REDO = "redo"

    # Entries are ordered by `number` and addressed by `id`.
    number = models.BigAutoField(primary_key=True)
    id = models.UUIDField(unique=True, default=uuid.uuid4, editable=False)
    campaign = models.ForeignKey(Campaign, models.PROTECT, null=True, related_name="entries")
    actor = models.ForeignKey(User, models.PROTECT, related_name="+")
    as_gm = models.BooleanField()
    kind = models.CharField(max_length=10, choices=Kind.choices, default=Kind.ACTION)
    # Set by a service that needs to find its own entries again.
    topic = models.CharField(max_length=20, blank=True)
    at = models.DateTimeField(default=timezone.now)

    # The full account is for GMs and for `reader`. Other players get the public one, if there is any.
    text = models.TextField()
    details = models.JSONField(default=dict)
    reader = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    public_text = models.TextField(blank=True)
    public_details = models.JSONField(default=dict)
    # Whether there is a public text, for an index. SQLite would read the whole row for a generated column.
    public = models.BooleanField(default=False)
    search_text = models.TextField()
    search_public_text = models.TextField(blank=True)

    # Today in the campaign, if the entry went by it. Such an entry rests on every earlier one that moved the date.
    dated = models.DateField(null=True)
    moves_date = models.BooleanField(default=False)

    server_rolled = models.BooleanField(default=False)
    # Others act on it away from the screen, where no later entry would come to rest on it.
    binding = models.BooleanField(default=False)
    snapshot = models.JSONField(default=dict)
    # Null for an entry that can never be undone.
    snapshot_format = models.PositiveSmallIntegerField(null=True)
    undone_by = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "-number"]),
            models.Index("campaign", NEWEST_FIRST, name="entries_newest_first"),
            # For the latest of a kind, which may lie years back or nowhere: a player's own, or one on a topic.
            models.Index("campaign", "actor", NEWEST_FIRST, name="entries_by_actor"),
            models.Index("campaign", "topic", NEWEST_FIRST, name="entries_by_topic"),
            # All that decides who may see an entry, so that counting them reads no rows.
            models.Index(fields=["campaign", "public", "reader", "actor"]),
        ]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(public=False, public_text="") | models.Q(public=True) & ~models.Q(public_text=""),
                name="public_with_a_public_text",
            )
        ]

    def __str__(self) -> str:
        return self.text

    @property
    def undone(self) -> bool:
        return self.undone_by_id is not None

    @property
    def reversible(self) -> bool:
        return self.snapshot_format == SNAPSHOT_FORMAT

    def claim(self) -> Claim:
        owner_id = self.reader_id if self.campaign_id else self.actor_id
        return Claim(self.campaign_id, owner_id, public=self.public)


class Mention(models.Model):
    """A subject (a character, an encounter) that an entry changed or relied on."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="mentions")
    subject_id = models.UUIDField()
    # The last action standing on this subject when the entry was made. Redo needs it to be the last again.
    follows = models.BigIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["subject_id", "entry"], name="one_mention_each")]

    def __str__(self) -> str:
        return f"{self.subject_id} in entry {self.entry_id}"
