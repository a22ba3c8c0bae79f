from fractions import Fraction

from django.db import models

from combat.battles.models import Battle, BattlePart, Participant
from combat.designs.rules.blueprint import Layout
from combat.designs.rules.record import Location
from combat.gunnery.rules import telling
from combat.gunnery.rules.attack import COLOURS, Impact, Outcome
from combat.gunnery.rules.close import Blow
from combat.gunnery.rules.criticals import CriticalRoll
from combat.gunnery.rules.locations import Fate
from combat.gunnery.rules.throw import Throw
from combat.machines.models import PART_KEY_LENGTH
from core import limits
from core.dice.modifiers import Explained, Modifier
from core.records import choices


class Shot(BattlePart):
    """One throw of the three dice, for a weapon or a close attack, as it was worked out at the time."""

    battle = models.ForeignKey(Battle, models.PROTECT, related_name="shots")
    number = models.PositiveIntegerField()
    turn = models.PositiveIntegerField()
    attacker = models.ForeignKey(Participant, models.PROTECT, related_name="+")
    target = models.ForeignKey(Participant, models.PROTECT, related_name="+")
    weapon = models.CharField(max_length=PART_KEY_LENGTH, blank=True, help_text="Its key among the attacker's parts.")
    blow = models.CharField(max_length=20, choices=choices(Blow), blank=True)
    name = models.CharField(max_length=limits.NAME_LENGTH)
    layout = models.CharField(max_length=10, choices=choices(Layout), help_text="The target's, to name its locations.")
    range = models.PositiveSmallIntegerField()
    terms = models.JSONField(help_text="The target number, as pairs of label and value.")
    share = models.CharField(max_length=5, help_text="The fraction of the damage that shelter let through.")
    white = models.PositiveSmallIntegerField()
    blue = models.PositiveSmallIntegerField()
    red = models.PositiveSmallIntegerField()
    jammed = models.BooleanField(default=False)
    cleared = models.BooleanField(default=False, help_text="Its jam has since been cleared.")
    # Of a hit.
    rolled = models.CharField(max_length=10, choices=choices(Location), blank=True)
    location = models.CharField(max_length=10, choices=choices(Location), blank=True)
    penetration = models.PositiveSmallIntegerField(null=True)
    thickness = models.PositiveSmallIntegerField(default=0)
    # Of a hit that penetrated.
    fate = models.CharField(max_length=10, choices=choices(Fate), blank=True)
    cluster_roll = models.PositiveSmallIntegerField(null=True)
    landed = models.PositiveSmallIntegerField(default=0)
    base = models.PositiveIntegerField(default=0)
    damage = models.PositiveIntegerField(default=0)
    critical_dice = models.JSONField(default=list, help_text="The faces of each critical roll.")

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(*((f"{colour}__range", (1, 6)) for colour in COLOURS)),
                name="shot_dice_have_six_sides",
            ),
            models.CheckConstraint(condition=models.Q(weapon="") ^ models.Q(blow=""), name="shot_is_fired_or_struck"),
        ]

    def __str__(self) -> str:
        return f"{self.name} {self.gist}{', and jams' * self.jammed}"

    @property
    def tn(self) -> Explained:
        return Explained(tuple(Modifier(*term) for term in self.terms))

    @property
    def outcome(self) -> Outcome:
        throw = Throw(self.white, self.blue, self.red)
        if not self.location:
            return Outcome(throw)
        fate = Fate(self.fate) if self.fate else None
        impact = Impact(Location(self.rolled), Location(self.location), self.penetration, self.thickness, fate)
        criticals = tuple(CriticalRoll(tuple(faces)) for faces in self.critical_dice)
        return Outcome(throw, impact, self.cluster_roll, self.landed, self.base, self.damage, criticals)

    @property
    def hit(self) -> bool:
        return bool(self.location)

    @property
    def penetrated(self) -> bool:
        return self.penetration is not None and self.penetration >= self.thickness

    @property
    def gist(self) -> str:
        return telling.gist(self.outcome, Layout(self.layout))

    @property
    def readings(self) -> list[telling.Reading]:
        return list(telling.readings(self.outcome, Fraction(self.share), Layout(self.layout)))
