from rest_framework import serializers

from characters.affiliations.rules import AFFILIATIONS
from characters.building.services.characters import OLDEST, YOUNGEST
from characters.power.rules.book import LOWEST_LEVEL, POWER_TEMPLATES, TOP_LEVEL
from characters.power.rules.full_build import DISTINCTIONS
from characters.power.rules.samples import SAMPLES
from characters.power.rules.underworld import ORGANIZATIONS, Tier
from characters.power.services.making import TOP_SEED
from characters.stats.rules.book import PHENOTYPES
from characters.stats.rules.refs import FIELDS, Field
from core.web import fields
from core.web.inputs import Input

MOST_PRIMARIES = 10
NO_FIELD = "none"


class FieldOrNone(fields.FromBook):
    def run_validation(self, data: object = ...) -> Field | None:
        found: Field | None = None if data == NO_FIELD else super().run_validation(data)
        return found


def _training() -> fields.ByName:
    about = f"A field for any slot in `book/power-templates/`. “{NO_FIELD}” leaves the slot empty."
    return fields.ByName(child=FieldOrNone(FIELDS), required=False, help_text=about)


def _modifiers() -> serializers.ListField:
    return serializers.ListField(
        child=fields.FromBook(DISTINCTIONS),
        source="distinctions",
        required=False,
        max_length=len(DISTINCTIONS),
        help_text="From `book/power-xp-modifiers/`. The best of each group counts.",
    )


class NewPowerNpcInput(Input):
    campaign = serializers.UUIDField(source="campaign_id")
    name = fields.Line(required=False)
    trait = serializers.UUIDField(source="trait_id", required=False, help_text="A Connections or Enemy trait.")


class GeneratePowerNpcInput(NewPowerNpcInput):
    template = fields.FromBook(POWER_TEMPLATES, required=False)
    level = fields.Whole(LOWEST_LEVEL, TOP_LEVEL, required=False, help_text="If left out, the trait's, or else 8.")
    seed = fields.Whole(0, TOP_SEED, required=False)
    affiliation = fields.FromBook(AFFILIATIONS, required=False)
    phenotype = fields.FromBook(PHENOTYPES, required=False, help_text="A Clan one brings its caste and its field.")
    training = _training()
    primary_skills = serializers.ListField(child=fields.Line(), required=False, max_length=MOST_PRIMARIES)
    legendary = serializers.BooleanField(required=False, help_text="A Heroic Officer's main field, for 5 TP.")
    streetwise = serializers.BooleanField(required=False, help_text="A Made Man exchanges one Protocol for it.")
    abilities = serializers.BooleanField(required=False, help_text="If left out, on for the templates that fight.")


class FullBuildInput(NewPowerNpcInput):
    age = fields.Whole(YOUNGEST, OLDEST, required=False)
    modifiers = _modifiers()


class PowerSamplesInput(Input):
    campaign = serializers.UUIDField(source="campaign_id")
    samples = serializers.ListField(child=fields.FromBook(SAMPLES), required=False, max_length=len(SAMPLES))


class AmendPowerNpcInput(Input):
    level = fields.Whole(LOWEST_LEVEL, TOP_LEVEL, required=False)
    legendary = serializers.BooleanField(required=False)
    training = _training()
    modifiers = _modifiers()


class TieInput(Input):
    trait = serializers.UUIDField(source="trait_id", allow_null=True, help_text="A Connections or Enemy trait.")


class ContactEditInput(Input):
    character = serializers.UUIDField(source="character_id", required=False, help_text="Whose contact it is.")
    organization = fields.FromBook(ORGANIZATIONS, required=False)
    tier = fields.Option(Tier, required=False)


class ContactInput(Input):
    character = serializers.UUIDField(source="character_id", help_text="Whose contact it is.")
    organization = fields.FromBook(ORGANIZATIONS)
    tier = fields.Option(Tier)
    name = fields.Line(required=False)
    seed = fields.Whole(0, TOP_SEED, required=False)
    shared = serializers.BooleanField(required=False, help_text="Reveals the NPC, and tells their player of the tie.")
