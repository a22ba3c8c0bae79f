from django.db import models
from django.utils import timezone

from combat.battles.rules.turn import Cover, Gait, Phase
from combat.machines.models import Machine
from core.access.claims import Claim
from core.access.models import Campaign
from core.places.models import Place
from core.records import NamedRecord, Record, Subject, choices
from core.users.models import User


class Battle(NamedRecord):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="battles")
    place = models.ForeignKey(Place, models.PROTECT, null=True, related_name="+")
    hidden = models.BooleanField(default=False)
    turn = models.PositiveIntegerField(default=0, help_text="0 until initiative is rolled.")
    phase = models.CharField(max_length=10, choices=choices(Phase), default=Phase.SETUP.value)
    created_at = models.DateTimeField(default=timezone.now)

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=not self.hidden, archived=self.archived)


class BattlePart(Record):
    """A row that belongs to a battle, and is undone in order with it."""

    battle: Battle

    class Meta:
        abstract = True

    def subject(self) -> Subject:
        return Subject(Battle, self.battle.pk)


class Side(NamedRecord, BattlePart):
    battle = models.ForeignKey(Battle, models.PROTECT, related_name="sides")
    number = models.PositiveSmallIntegerField()
    commander = models.ForeignKey(User, models.PROTECT, null=True, related_name="+", help_text="Null for the GM.")
    initiative = models.PositiveSmallIntegerField(null=True, help_text="Its place in the first turn, from the loser.")

    def claim(self) -> Claim:
        return Claim(self.battle.campaign_id, self.commander_id, not self.battle.hidden, self.battle.archived)


class Participant(BattlePart):
    """A machine's place in one battle. Its damage and ammunition stay on the machine."""

    battle = models.ForeignKey(Battle, models.PROTECT, related_name="participants")
    side = models.ForeignKey(Side, models.PROTECT, related_name="participants")
    machine = models.ForeignKey(Machine, models.PROTECT, related_name="participations")
    number = models.PositiveSmallIntegerField()
    acted = models.BooleanField(default=False, help_text="In this phase.")
    gait = models.CharField(max_length=10, choices=choices(Gait), default=Gait.STATIONARY.value)
    moved = models.PositiveSmallIntegerField(default=0, help_text="Hexes in this turn's movement phase.")
    cover = models.CharField(max_length=20, choices=choices(Cover), default=Cover.OPEN.value)
    heat = models.PositiveSmallIntegerField(default=0)
    heat_gained = models.PositiveSmallIntegerField(default=0, help_text="In this turn, and not yet sunk.")
    prone = models.BooleanField(default=False)
    shut_down = models.BooleanField(default=False)
    shaken = models.BooleanField(default=False)
    # On the map, if there is one.
    column = models.PositiveSmallIntegerField(null=True)
    row = models.PositiveSmallIntegerField(null=True)
    facing = models.PositiveSmallIntegerField(default=0, help_text="In sixths of a turn, clockwise from north.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["battle", "machine"], name="each_machine_fights_once")]

    def __str__(self) -> str:
        return str(self.machine)

    def claim(self) -> Claim:
        player_id = self.machine.player_id or self.side.commander_id
        return Claim(self.battle.campaign_id, player_id, not self.battle.hidden, self.battle.archived)
