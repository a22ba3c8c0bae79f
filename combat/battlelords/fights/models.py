from dataclasses import fields, replace

from django.db import models
from django.utils import timezone

from combat.battlelords.basics.rules.kinds import Location
from combat.battlelords.fighters.models import Battlelord
from combat.battlelords.fights.rules import orders
from combat.battlelords.fights.rules.orders import Deed, Plan, Timed
from core import limits
from core.access.claims import Claim
from core.access.models import Campaign
from core.records import NamedRecord, Record, Subject, choices


class BattlelordFight(NamedRecord):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+")
    round = models.PositiveIntegerField(default=0, help_text="0 while it is being set up.")
    segment = models.PositiveSmallIntegerField(default=0, help_text="0 during declaration.")
    ended = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["ended", "-created_at"]
        constraints = [models.CheckConstraint(condition=models.Q(segment__lte=3), name="a_round_has_three_segments")]

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=True, archived=self.archived)

    @property
    def phase(self) -> str:
        return "ended" if self.ended else "setup" if not self.round else "action" if self.segment else "declaration"

    @property
    def under_way(self) -> bool:
        return bool(self.round) and not self.ended

    @property
    def stage(self) -> str:
        if not self.under_way:
            return "Ended" if self.ended else "Setting up"
        return f"Round {self.round}, {f'segment {self.segment}' if self.segment else 'declaration'}"

    @property
    def tick(self) -> int:
        return orders.tick(self.round, self.segment)


class BattlelordSeat(Record):
    """A fighter's place in a fight. It is hidden for as long as the fighter is."""

    fight = models.ForeignKey(BattlelordFight, models.PROTECT, related_name="seats")
    fighter = models.ForeignKey(Battlelord, models.PROTECT, related_name="+")
    number = models.PositiveIntegerField(help_text="Breaks ties. It is never shown, as a gap would betray someone.")
    side = models.CharField(max_length=limits.NAME_LENGTH)
    position_m = models.IntegerField(default=0)
    initiative = models.SmallIntegerField(null=True)
    declared_in = models.PositiveIntegerField(default=0, help_text="The last round for which it declared.")
    aimed_at = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    fired_at = models.ForeignKey("self", models.PROTECT, null=True, related_name="+", help_text="In this round.")
    archived = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["fight", "number"], name="battlelord_seats_are_numbered")]

    def __str__(self) -> str:
        return self.fighter.name

    def subject(self) -> Subject:
        return Subject(BattlelordFight, self.fight_id)

    def claim(self) -> Claim:
        gone = self.archived or self.fight.archived or self.fighter.archived
        return Claim(self.fight.campaign_id, self.fighter.owner_id, public=not self.fighter.hidden, archived=gone)


class BattlelordFightPart(Record):
    fight = models.ForeignKey(BattlelordFight, models.PROTECT, related_name="+")
    seat = models.ForeignKey(BattlelordSeat, models.PROTECT, related_name="+")
    round = models.PositiveIntegerField()

    class Meta:
        abstract = True

    def subject(self) -> Subject:
        return Subject(BattlelordFight, self.fight_id)


class BattlelordOrder(BattlelordFightPart):
    """A declared `Plan`. Its times are ticks."""

    deed = models.CharField(max_length=20, choices=choices(Deed))
    target = models.ForeignKey(BattlelordSeat, models.PROTECT, null=True, related_name="+")
    # Not links, so that an old order never stops a fighter from parting with either.
    weapon_id = models.UUIDField(null=True)
    matrix_id = models.UUIDField(null=True)
    boost = models.PositiveSmallIntegerField(default=0)
    called = models.CharField(max_length=10, choices=choices(Location), blank=True)
    metres = models.PositiveIntegerField(null=True)
    away = models.BooleanField(default=False)
    injector = models.CharField(max_length=4, blank=True)
    doses = models.PositiveSmallIntegerField(default=1)
    text = models.CharField(max_length=limits.LINE_LENGTH, blank=True)

    starts = models.PositiveIntegerField()
    ends = models.PositiveIntegerField()
    acted = models.PositiveIntegerField(default=0, help_text="When it last did something.")
    attacked = models.PositiveIntegerField(default=0, help_text="When it last rolled an attack.")
    ticked = models.JSONField(default=list, help_text="The chart's modifiers on that roll, to offer them again.")
    paid = models.BooleanField(default=False, help_text="Whether its matrix has taken its Power Points.")
    dropped = models.BooleanField(default=False)

    class Meta:
        ordering = ["starts"]
        indexes = [models.Index(fields=["fight", "ends"])]

    @property
    def kind(self) -> Deed:
        return Deed(self.deed)

    @property
    def plan(self) -> Plan:
        stored = {each.name: getattr(self, each.name) for each in fields(Plan)}
        return replace(Plan(**stored), deed=self.kind, called=Location(self.called) if self.called else None)

    @property
    def timed(self) -> Timed:
        return Timed(self.plan, self.starts, self.ends)


class BattlelordRawSpot(BattlelordFightPart):
    """Where a fighter took a critical. Until the round ends, every further hit there is one too."""

    location = models.CharField(max_length=10, choices=choices(Location))
