from rest_framework import serializers

from characters.affiliations.rules import AFFILIATIONS, CASTES, SUB_AFFILIATIONS
from characters.building.rules.templates import TEMPLATES
from characters.building.services.characters import OLDEST, YOUNGEST
from characters.identity.models import Character
from characters.stats.rules.book import PHENOTYPES
from characters.stats.rules.costs import TOP_SKILL_LEVEL
from core import limits
from core.places.fields import PlaceInput
from core.web import fields
from core.web.inputs import Input

TOP_SCORE = 30
TOP_TP = 15
MOST_XP = 3000
NOTE_LENGTH = 2000
PART_LEVEL = "In place of a level, for a part of one."
OPTIONAL = {"required": False, "allow_null": True, "allow_blank": True}


class EditCharacterInput(Input):
    name = fields.Line(required=False)
    concept = fields.Line(required=False, allow_blank=True)
    appearance = fields.Text(NOTE_LENGTH, help_text="Part of the public card.")
    biography = fields.Text()
    notes = fields.Text()
    gm_notes = fields.Text()
    revealed = serializers.BooleanField(required=False, help_text="Whether players see an NPC's public card.")
    owner = serializers.UUIDField(source="owner_id", required=False, allow_null=True)
    place = PlaceInput("For a GM: their world. Null for wherever the party is.")
    age = fields.Whole(YOUNGEST, OLDEST, required=False)
    born = fields.Day(required=False)
    gender = fields.Option(Character.Gender, required=False, allow_blank=True, help_text="Titles follow it.")
    phenotype = fields.FromBook(PHENOTYPES, required=False)
    affiliation = fields.FromBook(AFFILIATIONS, **OPTIONAL)
    birth_affiliation = fields.FromBook(AFFILIATIONS, **OPTIONAL)
    sub_affiliation = fields.FromBook(SUB_AFFILIATIONS, **OPTIONAL)
    caste = fields.FromBook(CASTES, **OPTIONAL)
    attributes = fields.ByName(
        child=fields.Whole(0, TOP_SCORE), required=False, help_text="Scores as bought, before the phenotype."
    )
    skills = fields.ByName(child=fields.Whole(0, TOP_SKILL_LEVEL, allow_null=True), required=False)
    traits = fields.ByName(child=fields.Whole(-TOP_TP, TOP_TP, allow_null=True), required=False)
    choices = fields.ByName(
        child=fields.Line(),
        required=False,
        help_text='Subjects for open skills and traits ({"Art/Any": "Dance"}), and targets for open awards by slot.',
    )


class NewCharacterInput(EditCharacterInput):
    name = fields.Line()
    campaign = serializers.UUIDField(source="campaign_id", required=False, allow_null=True)
    kind = fields.Option(Character.PEOPLE, required=False)
    method = fields.Option([Character.Method.POINTS, Character.Method.LIFE_MODULES], required=False)
    template = fields.FromBook(TEMPLATES, **OPTIONAL)


class StatInput(Input):
    subject = fields.Line(required=False, allow_blank=True, help_text="A subskill, or what a trait is about.")


class SkillDetailsInput(Input):
    level = fields.Whole(0, TOP_SKILL_LEVEL, required=False)
    specialty = fields.Line(required=False, allow_blank=True)


class TraitDetailsInput(Input):
    tp = fields.Whole(-TOP_TP, TOP_TP, source="level", required=False)
    secret = serializers.BooleanField(required=False, help_text="Whether it is left off the public card.")
    note = fields.Text(NOTE_LENGTH)


class NewStatInput(Input):
    character = serializers.UUIDField(source="character_id")
    name = fields.Line(2 * limits.NAME_LENGTH)


class NewSkillInput(NewStatInput, SkillDetailsInput):
    pass


class NewTraitInput(NewStatInput, TraitDetailsInput):
    pass


class EditSkillInput(StatInput, SkillDetailsInput):
    xp = fields.Whole(0, MOST_XP, required=False, help_text=PART_LEVEL)


class EditTraitInput(StatInput, TraitDetailsInput):
    xp = fields.Whole(-MOST_XP, MOST_XP, required=False, help_text=PART_LEVEL)


class ApproveInput(Input):
    comment = fields.Text(NOTE_LENGTH)


class SendBackInput(Input):
    comment = fields.Text(
        NOTE_LENGTH,
        required=True,
        allow_blank=False,
        error_messages=dict.fromkeys(("required", "blank"), "Say what to change."),
    )


class BringIntoInput(Input):
    campaign = serializers.UUIDField(source="campaign_id")
