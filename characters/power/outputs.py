from typing import Any

from rest_framework import serializers

from characters.power.models import PowerNpc
from characters.power.selectors import judged
from core.web.outputs import BookEntryOutput, ModifierOutput, Output, WarningOutput, strings


class TallyOutput(Output):
    name = serializers.CharField()
    spent = serializers.IntegerField()
    limit = serializers.IntegerField()
    used = ModifierOutput(many=True)
    allowed = ModifierOutput(many=True)


class PowerNpcOutput(Output):
    id = serializers.UUIDField(source="row.id")
    character = serializers.UUIDField(source="row.character_id")
    campaign = serializers.UUIDField(source="row.character.campaign_id")
    name = serializers.CharField(source="row.character.name")
    styled_name = serializers.CharField(help_text="Their rank and title.")
    template = serializers.CharField(source="row.template", help_text="Blank for one who is built in full.")
    level = serializers.IntegerField(source="row.level", allow_null=True)
    seed = serializers.IntegerField(source="row.seed", allow_null=True)
    training = serializers.DictField(source="row.charter.training", child=BookEntryOutput(), allow_null=True)
    legendary = serializers.BooleanField(source="row.legendary")
    modifiers = BookEntryOutput(source="row.claimed", many=True)
    tied_to = serializers.UUIDField(source="row.character.tie.to_id", allow_null=True)
    trait = serializers.UUIDField(source="row.character.tie.trait_id", allow_null=True)
    legal = serializers.BooleanField()
    tallies = TallyOutput(many=True)
    advice = WarningOutput(many=True)

    def to_representation(self, instance: PowerNpc) -> dict[str, Any]:
        return super().to_representation(judged(instance))


class PowerNpcsOutput(Output):
    created = PowerNpcOutput(many=True, source="*")


class ContactOutput(Output):
    id = serializers.UUIDField()
    character = serializers.UUIDField(source="character_id", help_text="The NPC.")
    name = serializers.CharField(source="character.name")
    tied_to = serializers.UUIDField(source="character.tie.to_id", allow_null=True)
    organization = BookEntryOutput()
    tier = serializers.CharField()
    offers = serializers.CharField(source="help.offers")
    price = serializers.CharField(source="help.price")
    shared = serializers.BooleanField(source="character.revealed")


class TrainingSlotOutput(BookEntryOutput):
    rating = serializers.CharField(source="rating.name")
    bound = serializers.CharField()
    options = BookEntryOutput(many=True)


class PowerTemplateOutput(BookEntryOutput):
    summary = serializers.CharField()
    attribute_base = serializers.IntegerField(help_text="The level is added to it.")
    points_per_level = serializers.IntegerField(help_text="Of traits.")
    free_traits = strings()
    slots = TrainingSlotOutput(many=True)


class PowerXpModifierOutput(BookEntryOutput):
    group = serializers.CharField()
    xp = serializers.IntegerField()
    non_combat = serializers.BooleanField()


class PowerSampleOutput(BookEntryOutput):
    template = serializers.CharField(source="figure.charter.template.key")
    level = serializers.IntegerField(source="figure.charter.level")
    note = serializers.CharField()


class ContactTierOutput(Output):
    tier = serializers.CharField()
    roles = strings()
    offers = serializers.CharField()
    price = serializers.CharField()


class OrganizationOutput(BookEntryOutput):
    tiers = ContactTierOutput(many=True)
    by_the_book = serializers.BooleanField(help_text="False where the tiers are Musterbook's own.")
