from uuid import UUID

from django.db import models
from django.utils import timezone

from combat.battles.rules.effects import Aspect, Influence
from combat.battles.rules.harm import Hurt, Pick, Picker
from combat.battles.rules.turn import Arm, Cover, Gait, Phase
from combat.battles.rules.unit import Unit
from combat.designs.rules.record import Location
from combat.designs.rules.weapons import Family
from combat.machines.models import PART_KEY_LENGTH, Machine
from core import limits
from core.access.claims import Claim
from core.access.models import Campaign
from core.places.models import Placed
from core.records import NamedRecord, Record, Subject, choices
from core.users.models import User


class Battle(NamedRecord, Placed):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="battles")
    hidden = models.BooleanField(default=False)
    turn = models.PositiveIntegerField(default=0, help_text="0 until initiative is rolled.")
    phase = models.CharField(max_length=10, choices=choices(Phase), default=Phase.SETUP.value)
    created_at = models.DateTimeField(default=timezone.now)

    @property
    def ended(self) -> bool:
        return self.phase == Phase.ENDED

    @property
    def under_way(self) -> bool:
        return self.phase not in (Phase.SETUP, Phase.ENDED)

    @property
    def stage(self) -> str:
        label = Phase(self.phase).label
        return f"Turn {self.turn}, {label.lower()}" if self.under_way else label

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=not self.hidden, archived=self.archived)

    def claim_for(self, player_id: UUID | None) -> Claim:
        """For one of its parts. While it is hidden, that is kept even from its own player."""
        return Claim(self.campaign_id, None if self.hidden else player_id, not self.hidden, self.archived)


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
    initiative_bonus = models.SmallIntegerField(default=0, help_text="Added to its roll.")
    won = models.BooleanField(default=False, help_text="Set as the battle ends, since its wrecks may be repaired.")

    def claim(self) -> Claim:
        return self.battle.claim_for(self.commander_id)


class Participant(BattlePart):
    """A machine's place in one battle. Its damage and ammunition stay on the machine."""

    battle = models.ForeignKey(Battle, models.PROTECT, related_name="participants")
    side = models.ForeignKey(Side, models.PROTECT, related_name="participants")
    machine = models.ForeignKey(Machine, models.PROTECT, related_name="participations")
    number = models.PositiveSmallIntegerField()
    acted = models.BooleanField(default=False, help_text="In this phase.")
    gait = models.CharField(max_length=10, choices=choices(Gait), default=Gait.STATIONARY.value)
    moved = models.PositiveSmallIntegerField(default=0, help_text="Hexes in this turn's movement phase.")
    spent = models.PositiveSmallIntegerField(default=0, help_text="Movement used to stand up in this phase.")
    cover = models.CharField(max_length=20, choices=choices(Cover), default=Cover.OPEN.value)
    heat = models.PositiveSmallIntegerField(default=0)
    heat_gained = models.PositiveSmallIntegerField(default=0, help_text="In this turn, and not yet sunk.")
    prone = models.BooleanField(default=False)
    shut_down = models.BooleanField(default=False)
    shaken_in = models.PositiveIntegerField(null=True, help_text="The turn in which a squad was last shaken.")
    knocked_out = models.BooleanField(default=False, help_text="Of a crew with no sheet.")
    withdrawn = models.BooleanField(default=False)
    made_close_attack = models.BooleanField(default=False, help_text="In this phase, so it must keep its footing.")
    # On the map, if there is one.
    column = models.PositiveSmallIntegerField(null=True)
    row = models.PositiveSmallIntegerField(null=True)
    facing = models.PositiveSmallIntegerField(default=0, help_text="In sixths of a turn, clockwise from north.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["battle", "machine"], name="each_machine_fights_once")]

    def __str__(self) -> str:
        return str(self.machine)

    def claim(self) -> Claim:
        return self.battle.claim_for(self.machine.player_id or self.side.commander_id)


class Harm(BattlePart):
    """A `Hurt` on a unit. It lands when its phase ends, and is then kept as the battle's record."""

    battle = models.ForeignKey(Battle, models.PROTECT, related_name="harms")
    number = models.PositiveIntegerField(help_text="Harms land in this order.")
    target = models.ForeignKey(Participant, models.PROTECT, related_name="harms")
    source = models.ForeignKey(Participant, models.PROTECT, null=True, related_name="+")
    cause = models.CharField(max_length=limits.NAME_LENGTH)
    location = models.CharField(max_length=10, choices=choices(Location))
    points = models.PositiveSmallIntegerField(default=0)
    destroys = models.BooleanField(default=False)
    shakes = models.BooleanField(default=False)
    close = models.BooleanField(default=False)
    landed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.cause} on {self.target}"

    @property
    def value(self) -> Hurt:
        picks = tuple(Pick(Picker(each.picker), each.part) for each in self.criticals.all())
        return Hurt(self.cause, Location(self.location), self.points, picks, self.destroys, self.shakes, self.close)


class Critical(BattlePart):
    """A `Pick` of a harm, in that harm's location."""

    battle = models.ForeignKey(Battle, models.PROTECT, related_name="criticals")
    harm = models.ForeignKey(Harm, models.PROTECT, related_name="criticals")
    number = models.PositiveSmallIntegerField()
    picker = models.CharField(max_length=10, choices=choices(Picker))
    part = models.CharField(max_length=PART_KEY_LENGTH, blank=True, help_text="Blank until it is picked.")

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        return f"Critical of {self.harm}"


class Effect(BattlePart):
    """A labelled term on one unit, on one side, or on everyone in a battle."""

    battle = models.ForeignKey(Battle, models.PROTECT, related_name="effects")
    side = models.ForeignKey(Side, models.PROTECT, null=True, related_name="+")
    participant = models.ForeignKey(Participant, models.PROTECT, null=True, related_name="+")
    arm = models.CharField(max_length=10, choices=choices(Arm), blank=True, help_text="Blank for any kind of unit.")
    family = models.CharField(max_length=10, choices=choices(Family), blank=True, help_text="Blank for any weapon.")
    label = models.CharField(max_length=limits.NAME_LENGTH)
    aspect = models.CharField(max_length=10, choices=choices(Aspect))
    value = models.SmallIntegerField()
    last_turn = models.PositiveIntegerField(null=True, help_text="Null for the rest of the battle.")
    origin = models.UUIDField(null=True, help_text="What laid it, such as a card, so that it can be lifted again.")

    def __str__(self) -> str:
        return self.label

    @property
    def influence(self) -> Influence:
        return Influence(Aspect(self.aspect), self.label, self.value, self.family)

    def reaches(self, unit: Unit) -> bool:
        return (
            self.participant_id in (None, unit.id)
            and self.side_id in (None, unit.side_id)
            and self.arm in ("", unit.arm)
        )
