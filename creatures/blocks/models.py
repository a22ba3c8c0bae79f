"""A `Block` as rows. They are never edited: a change stores a new block, so whatever shares the old one keeps it."""

from dataclasses import asdict, fields
from decimal import Decimal

from django.db import models

from characters.gear.rules.book import Damage
from characters.identity.models import KEY_LENGTH
from core import limits
from core.records import Record, Subject, choices
from creatures.blocks.rules.block import (
    Anatomy,
    Block,
    Brain,
    Form,
    Manner,
    Plan,
    Poison,
    Special,
    Speeds,
    Trait,
    Vector,
)
from creatures.blocks.rules.book import ATTRIBUTES, SIZES

CODE_LENGTH = 20
SCORES = dict(
    zip(ATTRIBUTES, ("strength", "body", "reflexes", "dexterity", "intelligence", "will", "edge"), strict=True)
)
BARS = ("melee_bar", "ballistic_bar", "energy_bar", "explosive_bar")
CAMOUFLAGE = ("electronic_camouflage", "infrared_camouflage", "visual_camouflage")
PLAIN = ("name", "mass_kg", "swarm_count", "homeworld", "habitat", "length_cm", "height_cm", "description")


def _speed() -> "models.DecimalField[Decimal | None, Decimal | None]":
    return models.DecimalField(max_digits=8, decimal_places=2, null=True)


class StoredBlock(Record):
    name = models.CharField(max_length=limits.NAME_LENGTH)
    form = models.CharField(max_length=10, choices=choices(Form))
    size = models.CharField(max_length=KEY_LENGTH)
    mass_kg = models.DecimalField(max_digits=14, decimal_places=4)
    swarm_count = models.PositiveIntegerField()
    homeworld = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    habitat = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    length_cm = models.PositiveIntegerField(null=True)
    height_cm = models.PositiveIntegerField(null=True)
    description = models.TextField(blank=True)

    strength = models.PositiveIntegerField()
    body = models.PositiveIntegerField()
    reflexes = models.PositiveIntegerField()
    dexterity = models.PositiveIntegerField()
    intelligence = models.PositiveIntegerField()
    will = models.PositiveIntegerField()
    edge = models.PositiveIntegerField()

    plan = models.CharField(max_length=10, choices=choices(Plan))
    legs = models.PositiveSmallIntegerField()
    hands = models.BooleanField()
    tail = models.BooleanField()
    brain = models.CharField(max_length=10, choices=choices(Brain))
    gills = models.BooleanField()

    walk, run, sprint, cruise, flank, surge, fly = _speed(), _speed(), _speed(), _speed(), _speed(), _speed(), _speed()

    melee_bar = models.PositiveSmallIntegerField()
    ballistic_bar = models.PositiveSmallIntegerField()
    energy_bar = models.PositiveSmallIntegerField()
    explosive_bar = models.PositiveSmallIntegerField()
    electronic_camouflage = models.PositiveSmallIntegerField()
    infrared_camouflage = models.PositiveSmallIntegerField()
    visual_camouflage = models.PositiveSmallIntegerField()
    smallest_pack = models.PositiveIntegerField(null=True)
    largest_pack = models.PositiveIntegerField(null=True)

    attack = models.CharField(max_length=CODE_LENGTH)
    special_manner = models.CharField(max_length=10, choices=choices(Manner), blank=True)
    special_name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    special_damage = models.CharField(max_length=CODE_LENGTH, blank=True)
    special_turns = models.PositiveIntegerField(default=0)
    poison_vector = models.CharField(max_length=10, choices=choices(Vector), blank=True)
    poison_damage = models.CharField(max_length=CODE_LENGTH, blank=True)
    poison_turns = models.PositiveIntegerField(default=0)
    poison_doses = models.PositiveIntegerField(null=True)
    poison_paralyses = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name

    @property
    def value(self) -> Block:
        """Reads the database unless `traits` and `skills` were prefetched."""
        return Block(
            **{column: getattr(self, column) for column in PLAIN},
            form=Form(self.form),
            size=SIZES[self.size],
            attributes={key: getattr(self, column) for key, column in SCORES.items()},
            anatomy=Anatomy(Plan(self.plan), self.legs, self.hands, self.tail, Brain(self.brain), self.gills),
            speeds=Speeds(*(getattr(self, each.name) for each in fields(Speeds))),
            bar=tuple(getattr(self, column) for column in BARS),
            camouflage=tuple(getattr(self, column) for column in CAMOUFLAGE),
            pack=tuple(filter(None, (self.smallest_pack, self.largest_pack))),
            attack=Damage.printed(self.attack),
            special=self._special if self.special_manner else None,
            poison=self._poison if self.poison_vector else None,
            traits=tuple(Trait(row.key, row.level, row.detail) for row in self.traits.all()),
            skills={row.key: row.level for row in self.skills.all()},
        )

    @classmethod
    def of(cls, block: Block) -> "StoredBlock":
        """Unsaved, and without its traits and skills."""
        row = cls(
            **{column: getattr(block, column) for column in PLAIN},
            **{column: block.attributes[key] for key, column in SCORES.items()},
            **asdict(block.anatomy),
            **asdict(block.speeds),
            **dict(zip(BARS, block.bar, strict=True)),
            **dict(zip(CAMOUFLAGE, block.camouflage, strict=True)),
            form=block.form,
            size=block.size.key,
            attack=str(block.attack),
        )
        row.smallest_pack, row.largest_pack = block.pack or (None, None)
        if special := block.special:
            row.special_manner, row.special_name, row.special_turns = special.manner, special.name, special.turns
            row.special_damage = str(special.damage or "")
        if poison := block.poison:
            row.poison_vector, row.poison_damage, row.poison_turns = poison.vector, str(poison.damage), poison.turns
            row.poison_doses, row.poison_paralyses = poison.doses, poison.paralyses
        return row

    @property
    def _special(self) -> Special:
        damage = Damage.printed(self.special_damage) if self.special_damage else None
        return Special(Manner(self.special_manner), self.special_name, damage, self.special_turns)

    @property
    def _poison(self) -> Poison:
        damage = Damage.printed(self.poison_damage)
        return Poison(Vector(self.poison_vector), damage, self.poison_turns, self.poison_doses, self.poison_paralyses)


class BlockPart(Record):
    block: StoredBlock
    key = models.CharField(max_length=2 * limits.NAME_LENGTH)
    level = models.PositiveSmallIntegerField()

    class Meta:
        abstract = True
        ordering = ["key"]

    def __str__(self) -> str:
        return f"{self.key} {self.level}"

    def subject(self) -> Subject:
        return self.block.subject()


class StoredTrait(BlockPart):
    block = models.ForeignKey(StoredBlock, models.PROTECT, related_name="traits")
    detail = models.CharField(max_length=limits.NAME_LENGTH, blank=True)


class StoredSkill(BlockPart):
    block = models.ForeignKey(StoredBlock, models.PROTECT, related_name="skills")
