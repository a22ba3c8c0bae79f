"""The computed sheet as JSON."""

from collections.abc import Iterable
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from characters.abilities.outputs import AbilitiesOutput
from characters.assets.outputs import AssetsOutput
from characters.gear.api import PossessionOutput
from characters.health.rules.ailments import Sort
from characters.identity.models import Character
from characters.sheet.rules import HUMAN_GAITS
from characters.sheet.selectors import Dossier
from characters.standing.outputs import StandingOutput
from core.dice.modifiers import Explained
from core.web.fields import Money
from core.web.outputs import ModifierOutput, Output, homebrew, integers, strings

TERMS_BY_NAME = serializers.DictField(child=ModifierOutput(many=True))


class BudgetOutput(Output):
    earned = serializers.IntegerField()
    spent = serializers.IntegerField()
    unspent = serializers.IntegerField()
    earned_from = ModifierOutput(source="earnings.terms", many=True)
    spent_on = ModifierOutput(source="spending.terms", many=True)


class AttributeOutput(Output):
    score = serializers.IntegerField()
    link = serializers.IntegerField()
    xp = serializers.IntegerField()
    maximum = serializers.IntegerField()
    modifiers = ModifierOutput(source="why.terms", many=True)


class SkillLineOutput(Output):
    id = serializers.UUIDField(source="skill.holding.id")
    name = serializers.CharField(source="skill.name")
    homebrew = homebrew(source="skill.kind.homebrew")
    level = serializers.IntegerField(source="skill.level", allow_null=True, help_text="Null while untrained.")
    xp = serializers.IntegerField(source="skill.holding.xp")
    next_level_xp = serializers.IntegerField(source="skill.next_level_xp", allow_null=True)
    specialty = serializers.CharField(source="skill.holding.specialty")
    links = strings(source="tier.links")
    complexity = serializers.CharField(source="tier.complexity")
    tn = serializers.IntegerField(source="check.tn")
    pool = serializers.CharField(source="check.pool")
    modifier = serializers.IntegerField(source="check.modifier", help_text="Outside the specialty, if there is one.")
    modifiers = ModifierOutput(source="check.modifiers", many=True)
    chance = serializers.FloatField(source="check.chance")


class TraitLineOutput(Output):
    id = serializers.UUIDField(source="holding.id", allow_null=True, help_text="Null for a free trait.")
    name = serializers.CharField()
    homebrew = homebrew(source="kind.homebrew")
    tp = serializers.IntegerField(help_text="In force: 0 while part paid or cancelled.")
    xp = serializers.IntegerField(source="holding.xp")
    granted_by = serializers.CharField()
    secret = serializers.BooleanField(source="holding.secret")
    note = serializers.CharField(source="holding.note")
    effect = serializers.CharField()
    agreed_effects = serializers.CharField(source="holding.effects", help_text="Of a mutation or an implant.")


class InjuryOutput(Output):
    id = serializers.UUIDField(source="injury.id", allow_null=True)
    name = serializers.CharField(source="injury.name")
    key = serializers.CharField(source="injury.ailment.key")
    sort = serializers.CharField(source="injury.sort", help_text=f"One of: {', '.join(Sort)}.")
    side = serializers.CharField(source="injury.side", allow_null=True)
    points = serializers.IntegerField(source="injury.points", help_text="The damage or fatigue that caused it.")
    does = strings()
    needs = serializers.CharField()
    treatment = serializers.CharField(source="injury.treatment", allow_null=True, help_text="What it needs next.")
    minutes_left = serializers.IntegerField(
        source="injury.minutes_left", help_text="Until it passes or, for a wound, until surgery comes too late."
    )
    diagnosed = serializers.BooleanField(source="injury.diagnosed")
    treated = serializers.BooleanField(source="injury.treated")
    permanent = serializers.BooleanField(source="injury.permanent")


class ConditionOutput(Output):
    damage = serializers.IntegerField(source="condition.damage")
    damage_capacity = serializers.IntegerField()
    fatigue = serializers.IntegerField(source="condition.fatigue")
    fatigue_capacity = serializers.IntegerField()
    injury_modifier = serializers.IntegerField()
    fatigue_modifier = serializers.IntegerField()
    stunned = serializers.BooleanField(source="condition.stunned")
    bleeding = serializers.BooleanField(source="condition.bleeding")
    unconscious = serializers.BooleanField(source="condition.unconscious")
    dying = serializers.BooleanField()
    dead = serializers.BooleanField(source="condition.dead")
    edge = serializers.IntegerField()
    edge_left = serializers.IntegerField()
    bleeding_rate = serializers.IntegerField(help_text="Damage a turn, internal bleeding included.")
    fatigue_recovery = serializers.IntegerField(source="recovery", help_text="In a minute of rest.")


class LoadOutput(Output):
    mass_kg = serializers.FloatField(source="mass")
    thresholds_kg = serializers.ListField(source="thresholds", child=serializers.FloatField())
    state = serializers.CharField(source="burden.title")
    encumbering = strings()


class InitiativeOutput(Output):
    pool = serializers.CharField()
    modifier = serializers.IntegerField()
    modifiers = ModifierOutput(many=True)


class SheetOutput(Output):
    id = serializers.UUIDField(source="character.id")
    name = serializers.CharField(source="character.name")
    campaign = serializers.UUIDField(source="character.campaign_id", allow_null=True)
    kind = serializers.ChoiceField(Character.KINDS_OF_PEOPLE, source="character.kind")
    status = serializers.ChoiceField(Character.Status.choices, source="character.status")
    concept = serializers.CharField(source="character.concept")
    age = serializers.IntegerField(source="character.age")
    gender = serializers.CharField(source="character.gender")
    phenotype = serializers.CharField(source="sheet.profile.phenotype.name")
    affiliation = serializers.CharField(source="origin.name")
    xp = BudgetOutput(source="budget")
    cbills = Money(source="balance")
    attributes = serializers.DictField(source="sheet.profile.attributes", child=AttributeOutput())
    skills = SkillLineOutput(source="sheet.skills", many=True)
    traits = TraitLineOutput(source="sheet.profile.traits", many=True)
    gear = PossessionOutput(source="sheet.possessions", many=True)
    built_in_weapons = PossessionOutput(
        source="sheet.built_in_weapons", many=True, help_text="In implants. Use them by name."
    )
    dermal_bar = integers(source="sheet.profile.implants.bar", help_text="Empty without dermal armor.")
    dermal_camouflage = integers(source="sheet.dermal_camouflage", help_text="E/I/C, or empty while it does not work.")
    load = LoadOutput(source="sheet.load")
    movement = serializers.SerializerMethodField(help_text=f"Metres a turn for each of: {', '.join(HUMAN_GAITS)}.")
    movement_modifiers = serializers.SerializerMethodField()
    initiative = InitiativeOutput(source="sheet.initiative")
    condition = ConditionOutput(source="sheet.health")
    injuries = InjuryOutput(source="sheet.health.notes", many=True)
    life_path = strings(source="life_story")
    xp_sources = serializers.SerializerMethodField(help_text="By stat, where its XP came from.")
    standing = StandingOutput()
    assets = AssetsOutput()
    abilities = AbilitiesOutput()
    appearance = serializers.CharField(source="character.appearance")
    biography = serializers.CharField(source="character.biography")
    notes = serializers.CharField(source="character.notes")

    def get_movement(self, dossier: Dossier) -> dict[str, int]:
        return {gait: rate.value for gait, rate in dossier.sheet.movement.items()}

    @extend_schema_field(TERMS_BY_NAME)
    def get_movement_modifiers(self, dossier: Dossier) -> dict[str, Any]:
        return _terms(dossier.sheet.movement.items())

    @extend_schema_field(TERMS_BY_NAME)
    def get_xp_sources(self, dossier: Dossier) -> dict[str, Any]:
        return _terms(dossier.xp_sources.items())


def _terms(numbers: Iterable[tuple[str, Explained]]) -> dict[str, Any]:
    terms = ModifierOutput(many=True)
    return {name: terms.to_representation(each.terms) for name, each in numbers}
