from decimal import Decimal
from typing import Any

from rest_framework import serializers

from characters.gear.fields import DamageCode, Ratings
from core.errors import Invalid
from core.rulebook import names
from core.web import fields
from core.web.inputs import Data, Input
from creatures.blocks.rules.block import Brain, Form, Manner, Plan, Vector
from creatures.blocks.rules.book import ADAPTATIONS, ATTRIBUTES, SIZES, SKILLS
from creatures.designer import fields as parts
from creatures.species.rules import Locomotion

MOST_TURNS = 100_000
MOST_CM = 1_000_000
MOST_KG = 10**9
MOST_METRES = 100_000
BY_HAND: dict[str, Any] = {"required": False, "allow_null": True}


class AnatomyInput(Input):
    plan = fields.Option(Plan, required=False)
    legs = fields.Whole(0, 1000, required=False)
    hands = serializers.BooleanField(required=False)
    tail = serializers.BooleanField(required=False)
    brain = fields.Option(Brain, required=False)
    gills = serializers.BooleanField(required=False)


class SpeedsInput(Input):
    """Metres in a turn, set by hand. 0 takes a gait away, and null hands it back to its formula."""

    walk = fields.Measure(0, MOST_METRES, **BY_HAND)
    run = fields.Measure(0, MOST_METRES, **BY_HAND)
    sprint = fields.Measure(0, MOST_METRES, **BY_HAND)
    cruise = fields.Measure(0, MOST_METRES, **BY_HAND)
    flank = fields.Measure(0, MOST_METRES, **BY_HAND)
    surge = fields.Measure(0, MOST_METRES, **BY_HAND)
    fly = fields.Measure(0, MOST_METRES, **BY_HAND)


class SpecialAttackInput(Input):
    manner = fields.Option(Manner, required=False)
    name = fields.Line(required=False, allow_blank=True)
    damage = DamageCode(required=False, allow_null=True)
    turns = fields.Whole(0, MOST_TURNS, required=False)


class VenomInput(Input):
    vector = fields.Option(Vector, required=False)
    damage = DamageCode(required=False)
    turns = fields.Whole(1, MOST_TURNS, required=False)
    doses = fields.Whole(1, 1000, required=False, allow_null=True, help_text="Null is unlimited.")
    paralyses = serializers.BooleanField(required=False)


class SpeciesEditInput(Input):
    """Only what is given changes. A figure that is given is held by hand, until null releases it."""

    name = fields.Line(required=False)
    form = fields.Option(Form, required=False)
    size = fields.FromBook(SIZES, required=False)
    swarm_count = fields.Whole(0, parts.MOST_CREATURES, required=False)
    attributes = parts.Scores(required=False)
    anatomy = AnatomyInput(required=False)
    locomotion = fields.Option(Locomotion, required=False)
    adaptation = fields.FromBook(ADAPTATIONS, required=False, allow_null=True, allow_blank=True)
    traits = parts.TraitLevels(required=False, help_text="Levels by name. 0 or null takes one away.")
    trait_details = parts.TraitDetails(required=False, help_text="Such as what a Compulsion is about.")
    skills = parts.SkillLevels(required=False, help_text="Levels by name, of creature or human skills, or null.")
    special = SpecialAttackInput(required=False, allow_null=True)
    poison = VenomInput(required=False, allow_null=True)
    pack = parts.PackSize(required=False, allow_null=True)
    attack = DamageCode(**BY_HAND)
    mass_kg = fields.Measure(0, MOST_KG, "0.0001", **BY_HAND)
    bar = Ratings("M/B/E/X", **BY_HAND)
    camouflage = Ratings("E/I/C", **BY_HAND)
    speeds = SpeedsInput(required=False)
    homeworld = fields.Line(required=False, allow_blank=True)
    habitat = fields.Line(required=False, allow_blank=True)
    length_cm = fields.Whole(1, MOST_CM, required=False, allow_null=True)
    height_cm = fields.Whole(1, MOST_CM, required=False, allow_null=True)
    description = fields.Text()
    gm_notes = fields.Text()

    def validate_mass_kg(self, mass: Decimal | None) -> Decimal | None:
        if mass == 0:
            raise serializers.ValidationError("It must weigh at least 0.0001 kg.")
        return mass


class FiledSpeciesInput(SpeciesEditInput):
    name = fields.Line()
    size = fields.FromBook(SIZES)
    attributes = parts.Scores()

    def validate_attributes(self, scores: dict[str, int]) -> dict[str, int]:
        if missing := [key for key in ATTRIBUTES if key not in scores]:
            raise serializers.ValidationError(f"{missing[0]} is missing.")
        return scores


class NewSpeciesInput(SpeciesEditInput):
    """What is left out is ordinary for its size, or follows from the book's formulas."""

    campaign = serializers.UUIDField(source="campaign_id")
    name = fields.Line()
    revealed = serializers.BooleanField(required=False)


class SpeciesPreviewInput(SpeciesEditInput):
    campaign = serializers.UUIDField(source="campaign_id", required=False)
    species = serializers.UUIDField(source="species_id", required=False, help_text="One to start from.")


class RolledSpeciesInput(Input):
    campaign = serializers.UUIDField(source="campaign_id")
    name = fields.Line(required=False)
    size = fields.FromBook(SIZES)
    form = fields.Option(Form, required=False)
    skills = serializers.ListField(
        child=fields.FromBook(SKILLS), required=False, max_length=len(SKILLS), help_text="Those to roll levels for."
    )
    dice = fields.Dice(help_text="Two faces or their total, by the name of the attribute or skill.")

    def validate_dice(self, dice: dict[str, Any]) -> dict[str, Any]:
        rolls = {names.fold(name): name for name in (*ATTRIBUTES, *(skill.name for skill in SKILLS))}
        return {rolls.get(names.fold(name), name): faces for name, faces in dice.items()}


class SpeciesCopyInput(Input):
    campaign = serializers.UUIDField(source="campaign_id", required=False, help_text="By default the original's.")
    name = fields.Line(required=False)


class ChosenCopyInput(SpeciesCopyInput):
    species = serializers.UUIDField(source="species_id", error_messages={"required": "Choose a creature."})


class SpeciesRevealInput(Input):
    revealed = serializers.BooleanField(required=False, help_text="False makes it a secret again.")


class HumanSkillInput(Input):
    skill = fields.Line()
    level = fields.Whole(0, parts.TOP_SKILL, default=0)

    def validate_skill(self, name: str) -> str:
        try:
            return parts.skill_key(name)
        except Invalid as error:
            raise serializers.ValidationError(error.message) from None

    def validate(self, attrs: Data) -> Data:
        return {"skills": {attrs["skill"]: attrs["level"]}}


class SpeciesFileInput(Input):
    campaign = serializers.UUIDField(source="campaign_id")
    file = serializers.FileField(allow_empty_file=True, error_messages={"required": "Choose a file."})


class SpeciesExportInput(Input):
    campaign = serializers.UUIDField(source="campaign_id")


class KindInput(Input):
    """For the pages, where a control named `form` would hide its own form from htmx."""

    kind = fields.Option(Form, source="form", required=False)


class NewSpeciesPageInput(KindInput, NewSpeciesInput):
    pass


class RolledSpeciesPageInput(KindInput, RolledSpeciesInput):
    pass


class SpeciesEditPageInput(KindInput, SpeciesEditInput):
    pass
