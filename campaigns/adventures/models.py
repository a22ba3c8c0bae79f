from django.db import models

from campaigns.adventures.rules.seeds import SEEDS, Seed
from campaigns.links.models import Link
from characters.building.rules.campaign_types import BLACK_OPS, CAMPAIGN_TYPES, CampaignType
from characters.identity.models import KEY_LENGTH, Character
from core.access.claims import Claim
from core.access.models import Campaign
from core.places.models import Placed
from core.records import NamedRecord, Record, Subject


class Adventure(NamedRecord, Placed):
    """Once it is shared, players read its name, status, dates, party and briefing. The rest is the GM's."""

    class Status(models.TextChoices):
        PLANNED = "planned"
        RUNNING = "running"
        FINISHED = "finished"
        ABANDONED = "abandoned"

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="adventures")
    status = models.CharField(max_length=10, choices=Status.choices, default=Status.PLANNED)
    secret = models.BooleanField(default=True)
    seed_key = models.CharField(max_length=KEY_LENGTH, blank=True)
    type_key = models.CharField(max_length=KEY_LENGTH, blank=True)
    began = models.DateField(null=True)
    ended = models.DateField(null=True)
    briefing = models.TextField(blank=True)
    gm_notes = models.TextField(blank=True)
    search_text = models.TextField(editable=False, help_text="The words of the name and the briefing.")

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(status__in=("planned", "running"), ended__isnull=True)
                | models.Q(status__in=("finished", "abandoned"), ended__isnull=False),
                name="only_an_adventure_that_is_over_has_ended",
            )
        ]

    @property
    def seed(self) -> Seed | None:
        return SEEDS.get(self.seed_key)

    @property
    def type(self) -> CampaignType | None:
        return CAMPAIGN_TYPES.get(self.type_key)

    @property
    def is_black_op(self) -> bool:
        return self.type is BLACK_OPS

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=not self.secret, archived=self.archived)


class Participant(Record):
    adventure = models.ForeignKey(Adventure, models.PROTECT, related_name="participants")
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    sworn = models.BooleanField(default=False, help_text="Whether they have accepted it as a black op.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["adventure", "character"], name="in_an_adventure_once")]

    def __str__(self) -> str:
        return self.character.name

    def subject(self) -> Subject:
        return Subject(Adventure, self.adventure_id)


class Attachment(Link):
    """An NPC, a place, an encounter or anything else that the GM wants at hand."""

    adventure = models.ForeignKey(Adventure, models.PROTECT, related_name="attachments")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["adventure", "target"], name="attached_to_an_adventure_once")]

    def subject(self) -> Subject:
        return Subject(Adventure, self.adventure_id)
