from typing import Any

from rest_framework import serializers

from characters.conversion.rules.entries import Part
from characters.conversion.rules.worksheet import Outcome
from core.web.fields import Money
from core.web.outputs import Output, WarningOutput, strings


class ConversionChoiceOutput(Output):
    key = serializers.CharField(help_text="Under which `choices` takes the answer.")
    question = serializers.CharField()
    options = serializers.DictField(child=serializers.CharField(), help_text="Each answer, with its label.")
    taken = serializers.CharField()
    settled = serializers.BooleanField(help_text="False while the default stands.")
    free_text = serializers.BooleanField(help_text="Whether the options only suggest.")


class ConversionLineOutput(Output):
    part = serializers.CharField(help_text=f"One of: {', '.join(Part)}.")
    old = serializers.CharField()
    on_sheet = serializers.BooleanField(help_text="False for what had to be supplied.")
    new = strings()
    outcome = serializers.CharField(help_text=f"One of: {', '.join(Outcome)}.")
    reason = serializers.CharField()


class ConvertedTraitOutput(Output):
    name = serializers.CharField()
    tp = serializers.IntegerField()


class ConvertedSkillOutput(Output):
    name = serializers.CharField()
    level = serializers.IntegerField()
    specialty = serializers.CharField(source="holding.specialty")


class ConversionPreviewOutput(Output):
    edition = serializers.CharField(source="edition.key")
    name = serializers.CharField(source="newcomer.name")
    phenotype = serializers.CharField(source="newcomer.phenotype.name")
    attributes = serializers.DictField(source="scores", child=serializers.IntegerField())
    traits = ConvertedTraitOutput(source="profile.traits", many=True)
    skills = ConvertedSkillOutput(source="profile.skills", many=True)
    xp = serializers.IntegerField(source="newcomer.unspent", help_text="Unspent.")
    cbills = Money(source="newcomer.money")
    lines = ConversionLineOutput(many=True)
    choices = ConversionChoiceOutput(many=True)
    notes = strings()
    warnings = WarningOutput(source="advice", many=True)


class ConversionOutput(Output):
    character = serializers.UUIDField(source="character.pk")
    name = serializers.CharField(source="character.name")
    edition = serializers.CharField(source="conversion.edition.key")
    notes = strings(source="conversion.notes", help_text="Each line, with its reason, as a sentence.")
    lines = ConversionLineOutput(source="conversion.lines", many=True)
    choices = ConversionChoiceOutput(source="conversion.choices", many=True)


class OldNameOutput(Output):
    name = serializers.CharField()
    aliases = strings()
    becomes = serializers.SerializerMethodField()

    def get_becomes(self, old: Any) -> list[str]:
        return [ref.name for ref in old.targets]


class EditionOutput(Output):
    key = serializers.CharField()
    name = serializers.CharField()
    attributes = OldNameOutput(source="scored", many=True)
    traits = OldNameOutput(many=True)
    skills = OldNameOutput(many=True)
