from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar
from uuid import UUID

from django.db import models
from django.utils import timezone

from characters.identity.rules import age_on
from core import limits
from core.access.claims import Claim
from core.access.models import Campaign
from core.files.models import Image
from core.ledger.models import Account
from core.places.models import Place, Placed
from core.places.selectors import present_world
from core.records import NamedRecord, Record, Subject
from core.rulebook.house import HouseRules
from core.users.models import User

KEY_LENGTH = 60


class Character(NamedRecord, Placed):
    """Who someone is. What they can do, carry and suffer hangs off this row in the other features."""

    class Kind(models.TextChoices):
        PC = "pc", "Player character"
        NPC = "npc", "NPC"
        CREATURE = "creature", "Creature"

    PEOPLE = (Kind.PC, Kind.NPC)
    KINDS_OF_PEOPLE = tuple((kind.value, kind.label) for kind in PEOPLE)

    class Status(models.TextChoices):
        DRAFT = "draft", "Being built"
        WAITING = "waiting", "Waiting for the GM"
        RETURNED = "returned", "Returned by the GM"
        APPROVED = "approved", "In play"

    class Method(models.TextChoices):
        POINTS = "points", "Points, or a template"
        LIFE_MODULES = "life_modules", "Life modules"
        CONVERTED = "converted", "Converted from an older edition"
        IMPORTED = "imported", "Imported from another program"
        GENERATED = "generated", "Generated as a power NPC or a contact"
        POWER = "power", "Points, as a power NPC"

    class Gender(models.TextChoices):
        FEMALE = "female", "Female"
        MALE = "male", "Male"
        OTHER = "other", "Other"

    campaign = models.ForeignKey(Campaign, models.PROTECT, null=True, related_name="characters")
    owner = models.ForeignKey(User, models.PROTECT, null=True, related_name="characters")
    kind = models.CharField(max_length=10, choices=Kind.choices, default=Kind.PC)
    revealed = models.BooleanField(default=False, help_text="Whether players see this NPC's public card.")
    extra = models.BooleanField(default=False, help_text="A nameless NPC made for one fight.")
    created_at = models.DateTimeField(default=timezone.now)

    # A creature's. Its owner and its campaign are always its master's.
    master = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    swarm_count = models.PositiveIntegerField(default=0, help_text="Of a swarm, as in its stat block.")

    status = models.CharField(max_length=10, choices=Status.choices, default=Status.DRAFT)
    # Set by the first approval. A later breach changes the status, but creation stays over.
    in_play = models.BooleanField(default=False)
    gm_comment = models.TextField(blank=True)

    method = models.CharField(max_length=12, choices=Method.choices, default=Method.POINTS)
    template = models.CharField(max_length=KEY_LENGTH, blank=True)
    archetype = models.CharField(max_length=KEY_LENGTH, blank=True)
    second_archetype = models.CharField(max_length=KEY_LENGTH, blank=True)
    phenotype = models.CharField(max_length=KEY_LENGTH, default="normal-human")
    affiliation = models.CharField(max_length=KEY_LENGTH, blank=True)
    birth_affiliation = models.CharField(max_length=KEY_LENGTH, blank=True)
    sub_affiliation = models.CharField(max_length=KEY_LENGTH, blank=True)
    caste = models.CharField(max_length=KEY_LENGTH, blank=True)
    starting_age = models.PositiveSmallIntegerField(default=21)
    born = models.DateField(null=True)
    gender = models.CharField(max_length=6, choices=Gender.choices, blank=True)

    concept = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    appearance = models.TextField(blank=True)
    biography = models.TextField(blank=True)
    notes = models.TextField(blank=True)
    gm_notes = models.TextField(blank=True)
    portrait = models.ForeignKey(Image, models.PROTECT, null=True, related_name="+")
    purse = models.OneToOneField(Account, models.PROTECT, related_name="+")

    class Meta:
        indexes = [models.Index(fields=["campaign", "search_name", "id"])]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(campaign__isnull=False) | models.Q(owner__isnull=False),
                name="character_belongs_somewhere",
            ),
            models.CheckConstraint(
                condition=models.Q(campaign__isnull=False) | models.Q(place__isnull=True),
                name="worlds_are_a_campaigns",
            ),
        ]

    @property
    def is_npc(self) -> bool:
        return self.kind != self.Kind.PC

    @property
    def is_creature(self) -> bool:
        return self.kind == self.Kind.CREATURE

    @property
    def in_party(self) -> bool:
        """A player character, or a player's animal."""
        return self.owner_id is not None if self.is_creature else not self.is_npc

    @property
    def known_to_party(self) -> bool:
        """Whether every player knows its wounds and sees its rolls. A hidden NPC's animal is hidden too."""
        return self.in_party and self.claim().public

    @property
    def by_modules(self) -> bool:
        return self.method == self.Method.LIFE_MODULES

    @property
    def came_finished(self) -> bool:
        """Built by other rules, so that their affiliation is a name and brings no package of XP."""
        return self.method in (self.Method.CONVERTED, self.Method.IMPORTED, self.Method.GENERATED)

    @property
    def house(self) -> HouseRules:
        return self.campaign.house if self.campaign else HouseRules()

    @property
    def world(self) -> Place | None:
        """With the party, unless they were put elsewhere. An animal is wherever its master is."""
        return self.master.world if self.master else super().world or present_world(self.campaign)

    @property
    def age(self) -> int:
        """By the campaign's date, never the computer's."""
        if self.campaign and self.born:
            return max(0, age_on(self.born, self.campaign.date))
        return self.starting_age

    def knows_of(self, other: "Character") -> bool:
        """Whether this one's player may read the other's name."""
        return other.claim().public or other.owner_id == self.owner_id

    def claim(self) -> Claim:
        return Claim(self.campaign_id, self.owner_id, self.revealed or not self.is_npc, self.archived)


class CharacterPart(Record):
    """A row that belongs to a character: as private as its sheet, and undone in order with it."""

    # Every part says whether it is what someone is and has, as against what has happened to them.
    # Only the lasting ones pass to the unhurt copies of an NPC, with the columns of `as_new` reset.
    lasting: ClassVar[bool]
    as_new: ClassVar[Mapping[str, object]] = {}

    character: Character
    character_id: UUID

    class Meta:
        abstract = True

    def subject(self) -> Subject:
        return Subject(Character, self.character_id)

    def claim(self) -> Claim:
        return replace(self.character.claim(), public=False)


class Breach(CharacterPart):
    """A rule that a player broke, kept until a GM has looked at it."""

    lasting = False

    character = models.ForeignKey(Character, models.PROTECT, related_name="breaches")
    rule = models.CharField(max_length=limits.NAME_LENGTH)
    text = models.TextField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["at"]

    def __str__(self) -> str:
        return self.text
