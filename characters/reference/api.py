"""The book's catalogues, read-only."""

from rest_framework import serializers

from characters.affiliations.rules import AFFILIATIONS, CASTES, SUB_AFFILIATIONS
from characters.building.api import OpenAwardOutput
from characters.building.rules.templates import TEMPLATES
from characters.gear.api import ItemOutput
from characters.gear.rules.book import ITEMS
from characters.life_builder.outputs import ArchetypeOutput, LifeModuleOutput
from characters.life_builder.rules.archetypes import ARCHETYPES
from characters.life_modules.rules.book import MODULES
from characters.npcs.rules import STOCK
from characters.stats.rules.book import PHENOTYPES, SKILLS, TRAITS
from characters.stats.rules.refs import FIELDS
from core.web.book import BookApi
from core.web.outputs import BookEntryOutput, Output, homebrew, strings


def _scores() -> serializers.DictField:
    return serializers.DictField(child=serializers.IntegerField())


class TierOutput(Output):
    links = strings()
    complexity = serializers.CharField()
    tn = serializers.IntegerField()


class SkillTypeOutput(BookEntryOutput):
    homebrew = homebrew()
    basic = TierOutput()
    advanced = TierOutput(allow_null=True)
    subskill_mode = serializers.CharField()
    subskills = strings()


class TraitTypeOutput(BookEntryOutput):
    homebrew = homebrew()
    min_tp = serializers.IntegerField()
    max_tp = serializers.IntegerField()
    subject = serializers.CharField()
    opposed_by = serializers.CharField()
    summary = serializers.CharField()


class PhenotypeOutput(BookEntryOutput):
    modifiers = _scores()
    maxima = _scores()
    traits = BookEntryOutput(many=True)


class FieldOutput(BookEntryOutput):
    skills = BookEntryOutput(many=True)


class TemplateLevelOutput(Output):
    name = serializers.CharField(source="ref.name")
    level = serializers.IntegerField()


class TemplateOutput(BookEntryOutput):
    role = serializers.CharField()
    summary = serializers.CharField()
    note = serializers.CharField()
    attributes = _scores()
    traits = TemplateLevelOutput(many=True)
    skills = TemplateLevelOutput(many=True)


class ModuleOutput(BookEntryOutput):
    parent = serializers.CharField()  # type: ignore[assignment]
    cost = serializers.IntegerField()
    note = serializers.CharField()
    awards = OpenAwardOutput(many=True)


class StockNpcOutput(BookEntryOutput):
    attributes = _scores()
    skills = _scores()
    gear = BookEntryOutput(many=True)


BOOKS = {
    "skills": BookApi.of(SKILLS, SkillTypeOutput),
    "traits": BookApi.of(TRAITS, TraitTypeOutput),
    "phenotypes": BookApi.of(PHENOTYPES, PhenotypeOutput),
    "fields": BookApi.of(FIELDS, FieldOutput),
    "templates": BookApi.of(TEMPLATES, TemplateOutput),
    "affiliations": BookApi.of(AFFILIATIONS, ModuleOutput),
    "sub-affiliations": BookApi.of(SUB_AFFILIATIONS, ModuleOutput),
    "castes": BookApi.of(CASTES, ModuleOutput),
    "life-modules": BookApi.of(MODULES, LifeModuleOutput),
    "archetypes": BookApi.of(ARCHETYPES, ArchetypeOutput),
    "items": BookApi.of(ITEMS, ItemOutput),
    "stock-npcs": BookApi.of(STOCK, StockNpcOutput),
}
