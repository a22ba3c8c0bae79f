from django.db import models

from combat.battlelords.armory.figures import ArmorFigures, MatrixFigures, WeaponFigures
from combat.battlelords.basics.rules.kinds import Hazard, Location
from core import limits
from core.access.claims import Claim
from core.access.models import Campaign
from core.records import NamedRecord, Record, Subject, choices
from core.users.models import User


class Battlelord(NamedRecord):
    """A fighter. The primer has no way to build one, so its figures are typed."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="battlelords")
    owner = models.ForeignKey(User, models.PROTECT, null=True, related_name="+", help_text="Null for the GM's own.")
    hidden = models.BooleanField(default=False)
    body_points = models.PositiveSmallIntegerField()
    system_shock = models.PositiveSmallIntegerField(default=50, help_text="The chance to stay conscious.")
    constitution = models.PositiveSmallIntegerField(default=50)
    sprint = models.PositiveSmallIntegerField(default=6, help_text="Metres in a segment.")
    initiative_modifier = models.SmallIntegerField(default=0)
    attribute_bonus = models.SmallIntegerField(default=0, help_text="Added to shots.")
    hand_attack_bonus = models.SmallIntegerField(null=True, help_text="Null where the skill gives it.")
    parry_bonus = models.SmallIntegerField(default=0)
    energy_bracket = models.PositiveSmallIntegerField(default=0, help_text="0 for one who uses no matrices.")
    iq_modifier = models.SmallIntegerField(default=0)
    extra_power_points = models.PositiveSmallIntegerField(default=0, help_text="From brackets after the first.")
    notes = models.TextField(blank=True)

    damage = models.PositiveIntegerField(default=0)
    temporary_damage = models.PositiveIntegerField(default=0)
    odd_blows = models.PositiveSmallIntegerField(default=0, help_text="Unarmed damage toward the next real point.")
    power_points_spent = models.PositiveSmallIntegerField(default=0)
    power_spent_on = models.DateField(null=True, help_text="When the last were spent. A new day restores them.")
    unconscious = models.BooleanField(default=False)
    dead = models.BooleanField(default=False)
    addicted = models.BooleanField(default=False, help_text="To healing injections.")
    injected_on = models.DateField(null=True, help_text="The campaign's date at its last injection.")

    def claim(self) -> Claim:
        return Claim(self.campaign_id, self.owner_id, public=not self.hidden, archived=self.archived)


class BattlelordPart(Record):
    """A row that belongs to a fighter: seen by whoever plays it, and undone in order with it."""

    fighter: Battlelord

    class Meta:
        abstract = True

    def subject(self) -> Subject:
        return Subject(Battlelord, self.fighter.pk)

    def claim(self) -> Claim:
        return self.fighter.claim()


class BattlelordSkill(BattlelordPart):
    fighter = models.ForeignKey(Battlelord, models.PROTECT, related_name="skills")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    level = models.PositiveSmallIntegerField()

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class BattlelordSurvival(BattlelordPart):
    fighter = models.ForeignKey(Battlelord, models.PROTECT, related_name="survivals")
    hazard = models.CharField(max_length=20, choices=choices(Hazard))
    chance = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["fighter", "hazard"], name="one_survival_roll_to_a_hazard")]


class BattlelordWeapon(WeaponFigures, BattlelordPart):
    fighter = models.ForeignKey(Battlelord, models.PROTECT, related_name="weapons")
    rounds = models.PositiveSmallIntegerField(null=True, help_text="Those left in it.")
    fault = models.CharField(max_length=limits.LINE_LENGTH, blank=True, help_text="Why it does not work.")

    class Meta:
        ordering = ["search_name", "id"]


class BattlelordArmor(ArmorFigures, BattlelordPart):
    fighter = models.ForeignKey(Battlelord, models.PROTECT, related_name="armor")
    worn = models.BooleanField(default=True, help_text="What is only carried stops nothing, and weighs the same.")

    class Meta:
        ordering = ["search_name", "id"]


class BattlelordWear(BattlelordPart):
    """What a piece of armor has lost at one location."""

    fighter = models.ForeignKey(Battlelord, models.PROTECT, related_name="wear")
    armor = models.ForeignKey(BattlelordArmor, models.PROTECT, related_name="+")
    location = models.CharField(max_length=10, choices=choices(Location))
    integrity = models.PositiveSmallIntegerField(default=0)
    absorption = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["armor", "location"], name="armor_wears_once_at_a_location")]


class BattlelordMatrix(MatrixFigures, BattlelordPart):
    fighter = models.ForeignKey(Battlelord, models.PROTECT, related_name="matrices")

    class Meta:
        ordering = ["search_name", "id"]


class BattlelordCritical(BattlelordPart):
    """It lasts until it is removed, and its penalty until it is treated."""

    fighter = models.ForeignKey(Battlelord, models.PROTECT, related_name="criticals")
    location = models.CharField(max_length=10, choices=choices(Location))
    effect = models.CharField(max_length=limits.NAME_LENGTH)
    penalty = models.SmallIntegerField(default=0)
    treated = models.BooleanField(default=False)

    class Meta:
        ordering = ["location", "penalty", "id"]

    def __str__(self) -> str:
        return f"{self.effect} ({Location(self.location).label.lower()})"
