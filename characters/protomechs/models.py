from django.db import models

from characters.assets.models import Vehicle
from characters.gear.rules.book import ARMORED_TYPES, Damage, DamageType
from characters.identity.models import Character, CharacterPart
from characters.protomechs.rules import frames
from characters.protomechs.rules.frames import Chassis, Frame, Gun
from core import limits
from core.records import choices

CODE_LENGTH = 16


class ProtoMech(CharacterPart):
    """The figures that one of a pilot's machines fights by. Its name and its tenure are the vehicle's."""

    lasting = True
    as_new = {"damage": 0}

    character = models.OneToOneField(Character, models.PROTECT, related_name="protomech")
    vehicle = models.OneToOneField(Vehicle, models.PROTECT, related_name="protomech")
    tons = models.PositiveSmallIntegerField()
    walk_mp = models.PositiveSmallIntegerField()
    jump_mp = models.PositiveSmallIntegerField(default=0)
    glide_mp = models.PositiveSmallIntegerField(default=0)
    chassis = models.CharField(max_length=6, choices=choices(Chassis), default=Chassis.BIPED.value)
    hands = models.PositiveSmallIntegerField(default=2)
    melee_weapon = models.BooleanField(default=False)
    edp_armor = models.BooleanField(default=False)
    myomer_booster = models.BooleanField(default=False)
    armor = models.PositiveSmallIntegerField(help_text="Points of armor and structure, as one pool.")
    bar = models.PositiveSmallIntegerField(default=frames.MOST_BAR)
    damage = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(tons__range=(frames.LIGHTEST, frames.HEAVIEST), hands__lte=2),
                name="protomech_is_of_its_kind",
            ),
            models.CheckConstraint(condition=models.Q(damage__lte=models.F("armor")), name="protomech_damage_fits"),
        ]

    def __str__(self) -> str:
        return self.vehicle.name

    @property
    def armor_left(self) -> int:
        return self.armor - self.damage

    def frame(self, *guns: Gun) -> Frame:
        return Frame(
            name=self.vehicle.name,
            tons=self.tons,
            walk_mp=self.walk_mp,
            armor=self.armor,
            damage=self.damage,
            bar=self.bar,
            chassis=Chassis(self.chassis),
            hands=self.hands,
            jump_mp=self.jump_mp,
            glide_mp=self.glide_mp,
            melee_weapon=self.melee_weapon,
            edp_armor=self.edp_armor,
            myomer_booster=self.myomer_booster,
            guns=guns,
        )


class ProtoWeapon(CharacterPart):
    lasting = True
    as_new = {"spent": 0}

    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    protomech = models.ForeignKey(ProtoMech, models.PROTECT, related_name="weapons")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    points = models.PositiveSmallIntegerField(default=0, help_text="Its damage in Total Warfare.")
    damage_type = models.CharField(max_length=1, choices=choices(ARMORED_TYPES), default=DamageType.ENERGY.value)
    code = models.CharField(max_length=CODE_LENGTH, blank=True, help_text="Such as 6B/8, in place of a conversion.")
    short = models.PositiveSmallIntegerField()
    medium = models.PositiveSmallIntegerField()
    long = models.PositiveSmallIntegerField()
    shots = models.PositiveSmallIntegerField(default=0, help_text="0 if it never runs out.")
    spent = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["name", "id"]
        constraints = [
            models.CheckConstraint(condition=models.Q(spent__lte=models.F("shots")), name="protomech_shots_fit")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def gun(self) -> Gun:
        converted = frames.converted(self.points, DamageType(self.damage_type), self.character.house)
        damage = Damage.printed(self.code) if self.code else converted
        return Gun(
            self.name, damage, (self.short, self.medium, self.long), self.shots - self.spent if self.shots else None
        )
