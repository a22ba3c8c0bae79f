from django.db import models
from django.utils import timezone

from characters.identity.models import KEY_LENGTH, Character, CharacterPart
from characters.stats.rules import implants, refs
from characters.stats.rules.implant_book import FEATURES
from characters.stats.rules.refs import Ref, StatKind
from core import limits
from core.access.homebrew import Brewed
from core.records import choices
from core.rulebook.marks import Mark


class Stat(CharacterPart, Brewed):
    """An attribute, skill or trait of one character. Its level follows from its XP lines."""

    lasting = True

    character = models.ForeignKey(Character, models.PROTECT, related_name="stats", db_index=False)
    kind = models.CharField(max_length=10, choices=choices(StatKind))
    key = models.CharField(max_length=KEY_LENGTH)
    about = models.CharField(max_length=2 * limits.NAME_LENGTH, blank=True)
    search_name = models.TextField(editable=False)
    specialty = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    secret = models.BooleanField(default=False)
    note = models.TextField(blank=True)
    effects = models.TextField(blank=True, help_text="Of a mutation or an implant, as agreed with the GM: one a line.")

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["character", "kind", "id"])]

    def __str__(self) -> str:
        return self.ref.name

    @property
    def ref(self) -> Ref:
        return refs.stored(StatKind(self.kind), self.key, self.about, self.homebrew)

    @property
    def mark(self) -> Mark | None:
        return self.ref.at(self.character.house).homebrew


class Fitting(CharacterPart):
    """The state of an implant. One that has no row is as new."""

    lasting = True
    as_new = {"damage": 0, "spent": 0, "scented": False}

    character = models.ForeignKey(Character, models.PROTECT, related_name="fittings")
    stat = models.OneToOneField(Stat, models.PROTECT, related_name="fitting")
    fitted_on = models.DateField(null=True, help_text="The campaign's date, from which its years are counted.")
    detached = models.BooleanField(default=False)
    damage = models.PositiveSmallIntegerField(default=0)
    spent = models.PositiveSmallIntegerField(default=0, help_text="Doses, or turns of thrust.")
    toxin = models.CharField(max_length=12, blank=True)
    scented = models.BooleanField(default=False)
    settling = models.BooleanField(default=False)
    decay = models.PositiveSmallIntegerField(default=0)
    lapses = models.PositiveSmallIntegerField(default=0, help_text="In maintenance. Each costs a Type.")
    cycle_from = models.DateField(null=True, help_text="The day from which its next service is counted.")

    def __str__(self) -> str:
        return self.stat.about

    @property
    def value(self) -> implants.Fitting:
        return implants.Fitting(
            features=tuple(each.value for each in self.features.all()),
            fitted_on=self.fitted_on,
            detached=self.detached,
            damage=self.damage,
            spent=self.spent,
            toxin=self.toxin,
            scented=self.scented,
            settling=self.settling,
            decay=self.decay,
            lapses=self.lapses,
        )


class Feature(CharacterPart):
    """An add-on in a limb, or one mode of an eye, an ear, a voice or a filter."""

    lasting = True
    as_new = {"spent": 0}

    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    fitting = models.ForeignKey(Fitting, models.PROTECT, related_name="features")
    key = models.CharField(max_length=KEY_LENGTH)
    spent = models.PositiveSmallIntegerField(default=0, help_text="Shots, or power points.")

    class Meta:
        ordering = ["key"]
        constraints = [models.UniqueConstraint(fields=["fitting", "key"], name="one_of_each_feature")]

    def __str__(self) -> str:
        return FEATURES[self.key].name

    @property
    def value(self) -> implants.Feature:
        return implants.Feature(FEATURES[self.key], self.spent, self.pk)


class XpLine(CharacterPart):
    """XP put on a stat, or taken off it, and where that came from."""

    lasting = True

    class Source(models.TextChoices):
        TEMPLATE = "template", "Template"
        AFFILIATION = "affiliation", "Affiliation"
        MODULE = "module", "Life module"
        EVENT = "event", "Life event"
        PRICE = "price", "Field discounts and repeats"
        UNPLACED = "unplaced", "Life modules, still to place"
        CLOSING = "closing", "Closing the life path"
        CONVERSION = "conversion", "Conversion"
        IMPORT = "import", "Import"
        CREATION = "creation", "Bought at creation"
        PLAY = "play", "Bought in play"
        TRAINING = "training", "Training"
        EDGE = "edge", "Edge bought back"
        ABILITY = "ability", "Special pilot abilities"

    # The slot of XP that came with an award of its own size, so that it cost nothing.
    BESTOWED = "bestowed"
    ON_NO_STAT = (Source.PRICE, Source.UNPLACED, Source.ABILITY, Source.EDGE)

    character = models.ForeignKey(Character, models.PROTECT, related_name="xp_lines")
    stat = models.ForeignKey(Stat, models.PROTECT, null=True, related_name="+", db_index=False)
    source = models.CharField(max_length=12, choices=Source.choices)
    # Which of its source's awards this is, so that one choice can be changed without the others.
    slot = models.CharField(max_length=2 * KEY_LENGTH, blank=True)
    xp = models.IntegerField()
    date = models.DateField(null=True, help_text="The campaign's, on the day that it was spent.")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["at"]
        indexes = [models.Index(fields=["stat", "xp"])]  # a stat's total is read from this alone
        constraints = [
            models.CheckConstraint(
                condition=models.Q(stat__isnull=False) | models.Q(source__in=("price", "unplaced", "edge", "ability")),
                name="xp_is_spent_on_something",
            )
        ]

    def __str__(self) -> str:
        return f"{self.xp} XP, {self.get_source_display()}"
