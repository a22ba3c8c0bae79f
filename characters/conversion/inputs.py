from rest_framework import serializers

from characters.affiliations.rules import AFFILIATIONS
from characters.conversion.fields import Choices, Entries
from characters.conversion.rules.details import BOUNDS
from characters.conversion.rules.entries import AGE, AP, CBILLS, SP, TOP_VALUE, XP, Part
from characters.identity.models import Character
from characters.stats.rules.book import PHENOTYPES
from core.web import fields
from core.web.inputs import Input


class ConversionInput(Input):
    """An old sheet in its own terms. What the fields give comes before what `text` says."""

    edition = fields.Line(required=False, help_text="MW1, MW2 or MW3, unless the sheet makes it plain.")
    name = fields.Line(required=False, help_text="Needed to make the character, unless `text` gives it.")
    campaign = serializers.UUIDField(source="campaign_id", required=False, allow_null=True)
    kind = fields.Option(Character.PEOPLE, required=False)
    text = fields.Text(help_text="The sheet as plain text, in any usual layout.")
    attributes = fields.ByName(child=fields.Whole(0, TOP_VALUE, allow_null=True), required=False)
    traits = Entries(Part.TRAIT, help_text="Abilities, advantages or traits: a list, or names with levels or counts.")
    skills = Entries(Part.SKILL, help_text='Such as {"Pistol": 2, "Survival/Desert": 1, "Blade (Katana)": 3}.')
    xp = fields.Whole(*BOUNDS[XP], required=False, help_text="Unspent.")
    ap = fields.Whole(*BOUNDS[AP], required=False, help_text="Unspent Adventure Points, in MW2.")
    sp = fields.Whole(*BOUNDS[SP], required=False, help_text="Unspent Skill Points, in MW2.")
    cbills = fields.Whole(*BOUNDS[CBILLS], required=False)
    age = fields.Whole(*BOUNDS[AGE], required=False)
    gender = fields.Option(Character.Gender, required=False, allow_blank=True)
    phenotype = fields.FromBook(PHENOTYPES, required=False, allow_null=True)
    affiliation = fields.FromBook(AFFILIATIONS, required=False, allow_null=True)
    choices = Choices(required=False, help_text="Answers, by the keys that a preview lists.")
