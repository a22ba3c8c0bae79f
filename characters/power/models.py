from django.db import models

from characters.identity.models import KEY_LENGTH, Character, CharacterPart
from characters.power.rules.book import LOWEST_LEVEL, POWER_TEMPLATES, TOP_LEVEL, Charter
from characters.power.rules.full_build import DISTINCTIONS, Distinction
from characters.power.rules.underworld import ORGANIZATIONS, Help, Organization, Tier
from characters.stats.models import Stat
from characters.stats.rules.refs import FIELDS
from core import limits
from core.records import choices


class PowerNpc(CharacterPart):
    """What an NPC is judged by: a template at a level, or with no template, a budget of XP."""

    lasting = True

    character = models.OneToOneField(Character, models.PROTECT, related_name="power")
    template = models.CharField(max_length=KEY_LENGTH, blank=True)
    level = models.PositiveSmallIntegerField(null=True)
    seed = models.PositiveIntegerField(null=True)
    training = models.TextField(blank=True, help_text="Each field as slot:key, with spaces between.")
    legendary = models.BooleanField(default=False)
    exchanged = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    distinctions = models.TextField(blank=True, help_text="The keys of XP modifiers, with spaces between.")

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(template="", level__isnull=True)
                | (~models.Q(template="") & models.Q(level__isnull=False, level__range=(LOWEST_LEVEL, TOP_LEVEL))),
                name="a_template_has_a_level",
            )
        ]

    def __str__(self) -> str:
        return f"{POWER_TEMPLATES[self.template].name}, level {self.level}" if self.template else "Built in full"

    @property
    def charter(self) -> Charter | None:
        if self.level is None:
            return None
        fields = {slot: FIELDS[key] for slot, _, key in (each.partition(":") for each in self.training.split())}
        return Charter(POWER_TEMPLATES[self.template], self.level, fields, self.legendary, self.exchanged)

    @property
    def claimed(self) -> list[Distinction]:
        return [DISTINCTIONS[key] for key in self.distinctions.split()]


def columns_of(charter: Charter) -> dict[str, object]:
    return {
        "template": charter.template.key,
        "level": charter.level,
        "training": " ".join(f"{slot.key}:{field.key}" for slot, field in charter.filled),
        "legendary": charter.legendary,
        "exchanged": charter.exchanged,
    }


class Contact(CharacterPart):
    """An NPC's place in the underworld."""

    lasting = False

    character = models.OneToOneField(Character, models.PROTECT, related_name="contact")
    organization_key = models.CharField(max_length=KEY_LENGTH)
    tier = models.CharField(max_length=6, choices=choices(Tier))

    def __str__(self) -> str:
        return f"{self.organization.name}, {self.tier} tier"

    @property
    def organization(self) -> Organization:
        return ORGANIZATIONS[self.organization_key]

    @property
    def help(self) -> Help:
        return self.organization.help[Tier(self.tier)]


class Tie(CharacterPart):
    """Whose connection or enemy an NPC is."""

    lasting = False

    character = models.OneToOneField(Character, models.PROTECT, related_name="tie")
    to = models.ForeignKey(Character, models.PROTECT, related_name="ties")
    # A player may drop the trait without knowing of the NPC, so this holds nothing back. An undo mends the link.
    trait = models.ForeignKey(Stat, models.DO_NOTHING, db_constraint=False, null=True, related_name="+")

    def __str__(self) -> str:
        return f"{self.character} is tied to {self.to}"
