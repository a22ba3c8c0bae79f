from django.db import models

from campaigns.trinaries.rules.kinds import Arm, Post, Wear, WeightClass
from combat.machines.models import Machine
from core import limits
from core.access.claims import Claim
from core.access.models import Campaign
from core.ledger.models import Account
from core.records import NamedRecord, Record, Subject, choices
from core.users.models import User


class Trinary(NamedRecord):
    """One player's force in the league. Everyone may read it."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="trinaries")
    player = models.ForeignKey(User, models.PROTECT, related_name="+")
    clan = models.CharField(max_length=limits.NAME_LENGTH)
    account = models.OneToOneField(Account, models.PROTECT, related_name="+")
    mustered = models.BooleanField(default=False, help_text="Whether building is over and the Warchest is open.")
    bv_on_paper = models.PositiveIntegerField(null=True, help_text="What was spent on a force built elsewhere.")
    games = models.PositiveIntegerField(default=0, help_text="Those played, on either side.")

    def claim(self) -> Claim:
        return Claim(self.campaign_id, self.player_id, public=True, archived=self.archived)


class TrinaryPart(Record):
    """A row that belongs to a Trinary: seen by whoever sees it, and undone in order with it."""

    trinary: Trinary

    class Meta:
        abstract = True

    def subject(self) -> Subject:
        return Subject(Trinary, self.trinary.pk)

    def claim(self) -> Claim:
        return self.trinary.claim()


class Avatar(NamedRecord, TrinaryPart):
    """The player's Star Captain. Each priority is a letter, or blank until it is chosen. A dead one is archived."""

    trinary = models.ForeignKey(Trinary, models.PROTECT, related_name="avatars")
    piloting = models.CharField(max_length=1, blank=True)
    gunnery = models.CharField(max_length=1, blank=True)
    tactics = models.CharField(max_length=1, blank=True)
    logistics = models.CharField(max_length=1, blank=True)
    bloodname = models.CharField(max_length=1, blank=True)
    ability_xp = models.CharField(max_length=1, blank=True)
    edge = models.PositiveSmallIntegerField(default=0, help_text="The rest of Tactics is the initiative bonus.")
    died_at_game = models.PositiveIntegerField(null=True, help_text="The force's count of games at the time.")


class Point(TrinaryPart):
    trinary = models.ForeignKey(Trinary, models.PROTECT, related_name="points")
    star = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    arm = models.CharField(max_length=20, choices=choices(Arm))
    weight = models.CharField(max_length=10, choices=choices(WeightClass), blank=True, help_text="Of a 'Mech.")

    class Meta:
        ordering = ["star", "number"]
        constraints = [models.UniqueConstraint(fields=["trinary", "star", "number"], name="one_point_in_each_place")]

    def __str__(self) -> str:
        return f"Star {self.star}, Point {self.number}"


class Element(NamedRecord, TrinaryPart):
    """One 'Mech, vehicle, fighter, suit or ProtoMech, with its crew. Its name is that of its model."""

    trinary = models.ForeignKey(Trinary, models.PROTECT, related_name="elements")
    point = models.ForeignKey(Point, models.PROTECT, related_name="elements")
    number = models.PositiveSmallIntegerField()
    # Null for one that was entered by hand. A Point's suits share a squad.
    machine = models.ForeignKey(Machine, models.PROTECT, null=True, related_name="elements")
    chassis = models.CharField(max_length=limits.NAME_LENGTH)
    model = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    tons = models.PositiveSmallIntegerField()
    battle_value = models.PositiveIntegerField(null=True)
    year = models.PositiveSmallIntegerField(null=True)
    experimental = models.BooleanField(default=False)
    omni = models.BooleanField(default=False)
    carries_ammunition = models.BooleanField(default=False)
    customized = models.BooleanField(default=False)

    wear = models.PositiveSmallIntegerField(default=Wear.WHOLE.value)
    needs_reload = models.BooleanField(default=False)
    advanced_tons = models.PositiveSmallIntegerField(default=0, help_text="Of advanced ammunition aboard.")
    bomb_tons = models.PositiveSmallIntegerField(default=0)
    sold_at_game = models.PositiveIntegerField(null=True, help_text="The force's count of games at the time.")

    post = models.CharField(max_length=20, choices=choices(Post), default=Post.WARRIOR.value)
    warrior = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    crew_hits = models.PositiveSmallIntegerField(default=0)
    crew_dead = models.PositiveSmallIntegerField(default=0)
    edge = models.PositiveSmallIntegerField(default=0, help_text="What a Star Commander has bought.")

    class Meta:
        ordering = ["point__star", "point__number", "number"]
        constraints = [models.CheckConstraint(condition=models.Q(wear__lte=Wear.DESTROYED.value), name="known_wear")]
