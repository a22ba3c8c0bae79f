from dataclasses import replace

from django.db import models
from django.utils import timezone

from characters.identity.models import Character
from characters.sheet.rules import Gait
from combat.encounters.rules import FoeHealth, InitiativeBy, turns_left
from combat.fighters.rules.senses import LIGHT
from combat.fighters.rules.stance import Cover, Spot, Stance, Status
from core import limits
from core.access.claims import Claim
from core.access.models import Campaign
from core.places.models import Placed
from core.places.rules import Conditions
from core.records import NamedRecord, Record, Subject, choices


class Encounter(NamedRecord, Placed):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="encounters")
    hidden = models.BooleanField(default=False)
    turn = models.PositiveIntegerField(default=0, help_text="0 until initiative is first rolled.")
    ended = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    initiative_by = models.CharField(max_length=10, choices=choices(InitiativeBy), default=InitiativeBy.COMBATANT.value)
    foe_health = models.CharField(max_length=10, choices=choices(FoeHealth), default=FoeHealth.STATES.value)
    note = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    note_last_turn = models.PositiveIntegerField(null=True)
    darkness = models.PositiveSmallIntegerField(default=0, help_text="The size of the penalty on seeing.")
    hostile = models.BooleanField(default=False, help_text="Vacuum, poisoned air or the like.")
    indoors = models.BooleanField(default=False, help_text="Out of its world's air and weather.")
    water_depth_m = models.PositiveSmallIntegerField(null=True, help_text="Where whatever sinks comes to rest.")

    @property
    def note_turns(self) -> int | None:
        return turns_left(self.note_last_turn, self.turn)

    @property
    def conditions(self) -> Conditions | None:
        if self.world is None:
            return None
        return self.world.conditions.indoors() if self.indoors else self.world.conditions

    @property
    def under_way(self) -> bool:
        return bool(self.turn) and not self.ended

    @property
    def stage(self) -> str:
        if self.ended:
            return "Ended"
        light = LIGHT[self.darkness].lower() if self.darkness else ""
        hostile = "hostile surroundings" if self.hostile else ""
        return " · ".join(filter(None, (f"Turn {self.turn}" if self.turn else "Setting up", light, hostile, self.note)))

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=not self.hidden, archived=self.archived)


class Combatant(NamedRecord):
    """A character's place in one fight. Its wounds and ammunition stay on the character."""

    encounter = models.ForeignKey(Encounter, models.PROTECT, related_name="combatants")
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    number = models.PositiveIntegerField()
    side = models.CharField(max_length=limits.NAME_LENGTH)
    hidden = models.BooleanField(default=False)
    squad = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    leads = models.BooleanField(default=False)

    initiative = models.SmallIntegerField(null=True)
    # RFL as it was when initiative was set, so that the order needs no sheets and holds for the turn.
    tie_break = models.SmallIntegerField(default=0)
    # Whose turn it is follows from this and the order, so removing someone cannot skip a turn.
    acted = models.BooleanField(default=False)

    gait = models.CharField(max_length=10, choices=choices(Gait), blank=True)
    moved_m = models.PositiveIntegerField(default=0)
    mp_spent = models.PositiveIntegerField(default=0)
    prone = models.BooleanField(default=False)
    stands_out = models.BooleanField(default=False, help_text="Its camouflage does not suit the place.")
    x_m = models.IntegerField(null=True)
    y_m = models.IntegerField(null=True)
    elevation_m = models.IntegerField(default=0, help_text="Its altitude or, below 0, its depth.")
    risen_m = models.IntegerField(default=0, help_text="This turn. Below 0 for a dive.")
    cover = models.CharField(max_length=10, choices=choices(Cover), default=Cover.NONE.value)
    simple_spent = models.PositiveSmallIntegerField(default=0, help_text="This turn. A Complex action counts as two.")
    incidental_spent = models.PositiveSmallIntegerField(default=0)
    sprints = models.PositiveIntegerField(default=0)

    # The last attack, which the screen offers again.
    last_target = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    last_weapon = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    last_range_m = models.DecimalField(max_digits=8, decimal_places=2, null=True)
    last_cover = models.CharField(max_length=10, blank=True)

    # Not stored: `loading.combatants_of` reads them from the riders' statuses.
    mount: "Combatant | None" = None
    riders: "tuple[Combatant, ...]" = ()  # the first holds the reins

    # Not stored: `loading.combatants_of` points an animal to its master, if both are in the fight.
    master: "Combatant | None" = None

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["encounter", "number"], name="combatants_are_numbered"),
            models.UniqueConstraint(
                fields=["encounter", "character"],
                condition=models.Q(archived=False),
                name="one_place_per_character",
            ),
        ]

    @property
    def spot(self) -> Spot | None:
        return None if self.x_m is None or self.y_m is None else Spot(self.x_m, self.y_m)

    @property
    def team(self) -> "tuple[Combatant, ...]":
        """A mount's riders and then the mount, or else only itself. They share a place, and the first's initiative."""
        carrier = self.mount or self
        return (*carrier.riders, carrier)

    @property
    def suited(self) -> bool:
        """False where its query found that it wears no battle armor, which spares asking again."""
        return bool(vars(self).get("wears_a_suit", True))

    @property
    def altitude_m(self) -> int:
        return max(0, self.elevation_m)

    @property
    def depth_m(self) -> int:
        return max(0, -self.elevation_m)

    @property
    def stance(self) -> Stance:
        return Stance(
            gait=Gait(self.gait) if self.gait else None,
            moved_m=self.moved_m,
            prone=self.prone,
            darkness=self.encounter.darkness,
            water_depth_m=self.encounter.water_depth_m,
            hostile=self.encounter.hostile,
            world=self.encounter.conditions,
            stands_out=self.stands_out,
            mp_spent=self.mp_spent,
            spot=self.spot,
            elevation_m=self.elevation_m,
            risen_m=self.risen_m,
            cover=Cover(self.cover),
            simple_spent=self.simple_spent,
            incidental_spent=self.incidental_spent,
            statuses=tuple(mark.status for mark in self.marks.all()),
        )

    def subject(self) -> Subject:
        return Subject(Encounter, self.encounter_id)

    def claim(self) -> Claim:
        outer = self.encounter.claim()
        shown = outer.public and not self.hidden
        gone = outer.archived or self.archived or self.character.archived
        owner_id = self.character.owner_id if outer.public else None
        return replace(outer, owner_id=owner_id, public=shown, archived=gone)


class Mark(Record):
    """A `Status` on a combatant."""

    combatant = models.ForeignKey(Combatant, models.PROTECT, related_name="marks")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    search_name = models.TextField(editable=False)
    key = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    value = models.SmallIntegerField(default=0)
    other = models.ForeignKey(Combatant, models.PROTECT, null=True, related_name="+")
    modifier = models.SmallIntegerField(default=0)
    damage = models.PositiveSmallIntegerField(default=0)
    last_turn = models.PositiveIntegerField(null=True, help_text="It goes in this turn's end phase.")
    secret = models.BooleanField(default=False)
    subdues = models.BooleanField(default=False)

    class Meta:
        ordering = ["name", "id"]

    def __str__(self) -> str:
        return self.name

    @property
    def status(self) -> Status:
        return Status(
            self.name,
            self.key,
            self.value,
            self.other_id,
            self.modifier,
            self.damage,
            self.last_turn,
            self.pk,
            self.secret,
            self.subdues,
        )

    def subject(self) -> Subject:
        return self.combatant.subject()

    def claim(self) -> Claim:
        claim = self.combatant.claim()
        if self.secret:
            return replace(claim, owner_id=None, public=False)
        return replace(claim, public=claim.public and not self.status.private)
