from dataclasses import replace

from django.db import models

from characters.assets.models import Vehicle
from characters.gear.rules.book import Damage, DamageType
from characters.identity.models import Character, CharacterPart
from characters.suits.rules.book import MACHINE_TYPE, Area, Grade, Jets, Kind, Power
from characters.suits.rules.suit import Battlesuit, Fitting, Scar
from core import limits
from core.access.claims import Claim
from core.records import choices

BAR_FIELDS = ("melee_bar", "ballistic_bar", "energy_bar", "explosive_bar")
STEALTH_FIELDS = ("ecm", "infrared", "camouflage")
RANGE_FIELDS = ("short_m", "medium_m", "long_m", "extreme_m")
DESIGN_FIELDS = (
    *("quad", "gloves", "extended_life_support", "space_adapted"),
    *("armor_points", "walk_mp", "run_mp", "jet_mp", "punch_ap", "punch_bd"),
)
WEAR_FIELDS = ("armor_lost", "breaches", "doses_used")
FITTING_FIELDS = ("name", "first_slot", "slots", "capacity", "burst", "shots", "fired")


class Suit(CharacterPart):
    """The inside of a vehicle that is battle armor. Its name, weight class, make and tenure are the vehicle's."""

    lasting = True
    as_new = {**dict.fromkeys(WEAR_FIELDS, 0), "bench_minutes": 0, "power": Power.RUNNING}

    character = models.ForeignKey(Character, models.PROTECT, related_name="suits")
    vehicle = models.OneToOneField(Vehicle, models.PROTECT, related_name="suit")
    worn = models.BooleanField(default=False)

    grade = models.CharField(max_length=12, choices=choices(Grade), default=Grade.BATTLE_ARMOR.value)
    quad = models.BooleanField(default=False)
    gloves = models.BooleanField(default=False)
    extended_life_support = models.BooleanField(default=False)
    space_adapted = models.BooleanField(default=False)
    armor_points = models.PositiveSmallIntegerField(default=0)
    melee_bar = models.PositiveSmallIntegerField(default=1)
    ballistic_bar = models.PositiveSmallIntegerField(default=1)
    energy_bar = models.PositiveSmallIntegerField(default=1)
    explosive_bar = models.PositiveSmallIntegerField(default=1)
    ecm = models.PositiveSmallIntegerField(default=0)
    infrared = models.PositiveSmallIntegerField(default=0)
    camouflage = models.PositiveSmallIntegerField(default=0)
    walk_mp = models.PositiveSmallIntegerField(default=1)
    run_mp = models.PositiveSmallIntegerField(default=2)
    jets = models.CharField(max_length=4, choices=choices(Jets), default=Jets.JUMP.value)
    jet_mp = models.PositiveSmallIntegerField(default=0)
    punch_ap = models.PositiveSmallIntegerField(default=0)
    punch_bd = models.PositiveSmallIntegerField(default=0)

    armor_lost = models.PositiveSmallIntegerField(default=0)
    breaches = models.PositiveSmallIntegerField(default=0)
    doses_used = models.PositiveSmallIntegerField(default=0)
    power = models.CharField(max_length=9, choices=choices(Power), default=Power.RUNNING.value)
    bench_minutes = models.PositiveIntegerField(default=0, help_text="Spent on repairs, in all.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["character"], condition=models.Q(worn=True), name="one_suit_is_worn")
        ]

    def __str__(self) -> str:
        return self.vehicle.name

    @property
    def at_hand(self) -> bool:
        """Its vehicle may have been given up, or recorded as something else."""
        return not self.vehicle.archived and self.vehicle.type == MACHINE_TYPE

    @property
    def bare(self) -> Battlesuit:
        """Without what is in its slots, which are rows of their own."""
        return Battlesuit(
            id=self.pk,
            name=self.vehicle.name,
            clan=self.vehicle.clan_tech,
            grade=Grade(self.grade),
            jets=Jets(self.jets),
            power=Power(self.power),
            bar=tuple(getattr(self, name) for name in BAR_FIELDS),
            stealth=tuple(getattr(self, name) for name in STEALTH_FIELDS),
            **{name: getattr(self, name) for name in (*DESIGN_FIELDS, *WEAR_FIELDS)},
        )

    @property
    def value(self) -> Battlesuit:
        fittings, scars = (each.value for each in self.fittings.all()), (each.value for each in self.scars.all())
        return replace(self.bare, fittings=tuple(fittings), scars=tuple(scars))

    def claim(self) -> Claim:
        claim = super().claim()
        return replace(claim, archived=claim.archived or not self.at_hand)


class SuitFitting(CharacterPart):
    lasting = True
    as_new = {"fired": 0}

    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    suit = models.ForeignKey(Suit, models.PROTECT, related_name="fittings")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    kind = models.CharField(max_length=9, choices=choices(Kind))
    area = models.CharField(max_length=9, choices=choices(Area))
    first_slot = models.PositiveSmallIntegerField()
    slots = models.PositiveSmallIntegerField()
    capacity = models.PositiveSmallIntegerField(default=0)

    ap = models.PositiveSmallIntegerField(default=0)
    damage_type = models.CharField(max_length=1, choices=choices(DamageType), blank=True)
    bd = models.PositiveSmallIntegerField(default=0)
    flags = models.CharField(max_length=5, blank=True)
    short_m = models.PositiveIntegerField(default=0)
    medium_m = models.PositiveIntegerField(default=0)
    long_m = models.PositiveIntegerField(default=0)
    extreme_m = models.PositiveIntegerField(default=0)
    burst = models.PositiveSmallIntegerField(default=0)
    shots = models.PositiveSmallIntegerField(default=0, help_text="0 for a weapon that never runs out.")
    fired = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["area", "first_slot"]

    def __str__(self) -> str:
        return self.name

    @property
    def value(self) -> Fitting:
        return Fitting(
            id=self.pk,
            kind=Kind(self.kind),
            area=Area(self.area),
            damage=Damage(self.ap, DamageType(self.damage_type), self.bd, self.flags) if self.damage_type else None,
            ranges=tuple(filter(None, (getattr(self, name) for name in RANGE_FIELDS))),
            **{name: getattr(self, name) for name in FITTING_FIELDS},
        )

    def claim(self) -> Claim:
        return self.suit.claim()


class SuitScar(CharacterPart):
    """A slot that was hit, or only partly mended."""

    lasting = False

    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    suit = models.ForeignKey(Suit, models.PROTECT, related_name="scars")
    area = models.CharField(max_length=9, choices=choices(Area))
    number = models.PositiveSmallIntegerField()
    hits = models.PositiveSmallIntegerField(default=1)
    lost = models.BooleanField(default=False)
    makeshift = models.BooleanField(default=False)

    class Meta:
        ordering = ["area", "number"]
        constraints = [models.UniqueConstraint(fields=["suit", "area", "number"], name="one_scar_to_a_slot")]

    def __str__(self) -> str:
        return f"Slot {self.number} of the {Area(self.area).called(quad=False)}"

    @property
    def value(self) -> Scar:
        return Scar(Area(self.area), self.number, self.hits, self.lost, self.makeshift)


def design_values(suit: Battlesuit) -> dict[str, object]:
    plain = {name: getattr(suit, name) for name in (*DESIGN_FIELDS, "grade", "jets")}
    return plain | dict(zip((*BAR_FIELDS, *STEALTH_FIELDS), (*suit.bar, *suit.stealth), strict=True))


def fitting_values(fitting: Fitting) -> dict[str, object]:
    values = {name: getattr(fitting, name) for name in (*FITTING_FIELDS, "kind", "area")}
    if damage := fitting.damage:
        values |= {"ap": damage.ap, "damage_type": damage.type, "bd": damage.bd, "flags": damage.flags}
    return values | dict(zip(RANGE_FIELDS, fitting.ranges, strict=False))
