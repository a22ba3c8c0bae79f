from django.db import models

from campaigns.trinaries.rules.abilities import Tag
from campaigns.trinaries.rules.kinds import Arm, Post, Slot, Wear, WeightClass
from campaigns.trinaries.rules.priorities import COLUMNS, Captain
from campaigns.trinaries.rules.stars import COMPOSITIONS, Composition
from campaigns.trinaries.rules.trades import Trade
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
    arrived_at_game = models.PositiveIntegerField(null=True, help_text="The same, for one who is a replacement.")

    @property
    def captain(self) -> Captain:
        return Captain({column: getattr(self, column) for column in COLUMNS}, self.edge)


class AvatarAbility(TrinaryPart):
    """A special pilot ability. It keeps its name, so that it outlives the homebrew that it may come from."""

    trinary = models.ForeignKey(Trinary, models.PROTECT, related_name="+")
    avatar = models.ForeignKey(Avatar, models.PROTECT, related_name="abilities")
    key = models.CharField(max_length=limits.LINE_LENGTH)
    name = models.CharField(max_length=limits.NAME_LENGTH)
    about = models.CharField(max_length=limits.NAME_LENGTH, blank=True, help_text="Such as the specialist's weapon.")
    tag = models.CharField(max_length=10, choices=choices(Tag))
    typed_xp = models.PositiveSmallIntegerField(null=True, help_text="Where the catalogue has no price.")

    class Meta:
        ordering = ["tag", "key", "about"]
        constraints = [models.UniqueConstraint(fields=["avatar", "key", "about"], name="each_avatar_ability_once")]

    def __str__(self) -> str:
        return f"{self.name} ({self.about})" if self.about else self.name


class StarRoll(TrinaryPart):
    trinary = models.ForeignKey(Trinary, models.PROTECT, related_name="rolls")
    number = models.PositiveSmallIntegerField()
    total = models.PositiveSmallIntegerField()
    star = models.PositiveSmallIntegerField(null=True, help_text="The one that it became, if it was kept.")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["trinary", "total"], name="no_star_rolled_twice")]

    def __str__(self) -> str:
        return str(self.total)

    @property
    def composition(self) -> Composition:
        return COMPOSITIONS[self.total]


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

    @property
    def label(self) -> str:
        return f"{self.star}.{self.number}"

    @property
    def slot(self) -> Slot:
        return Slot(self.weight or self.arm)

    @staticmethod
    def holding(slot: Slot) -> dict[str, str]:
        return {"arm": slot.arm.value, "weight": slot.weight.value if slot.weight else ""}


class Swap(TrinaryPart):
    """What a trade did to one Point, so that it can be taken back."""

    trinary = models.ForeignKey(Trinary, models.PROTECT, related_name="swaps")
    number = models.PositiveSmallIntegerField()
    trade = models.CharField(max_length=20, choices=choices(Trade))
    point = models.ForeignKey(Point, models.PROTECT, related_name="+")
    was = models.CharField(max_length=20, choices=choices(Slot))
    became = models.CharField(max_length=20, choices=choices(Slot))

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        return f"{Slot(self.was).label} to {Slot(self.became).label}"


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
    ammunition_type = models.CharField(max_length=limits.NAME_LENGTH, blank=True, help_text="A ProtoMech's.")
    sold_at_game = models.PositiveIntegerField(null=True, help_text="The force's count of games at the time.")

    post = models.CharField(max_length=20, choices=choices(Post), default=Post.WARRIOR.value)
    warrior = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    crew_hits = models.PositiveSmallIntegerField(default=0)
    crew_dead = models.PositiveSmallIntegerField(default=0)
    edge = models.PositiveSmallIntegerField(default=0, help_text="What a Star Commander has bought.")

    class Meta:
        ordering = ["point__star", "point__number", "number"]
        constraints = [models.CheckConstraint(condition=models.Q(wear__lte=Wear.DESTROYED.value), name="known_wear")]
