"""A character's skills and traits as rows, and the review of a build."""

from typing import Any
from uuid import UUID

import django_filters
from django.db.models import QuerySet
from rest_framework import serializers

from characters.building import inputs
from characters.building.services import stats as services
from characters.identity.models import Character
from characters.identity.selectors import playable_parts
from characters.sheet.outputs import BudgetOutput, SkillLineOutput, TraitLineOutput
from characters.sheet.rules import Sheet
from characters.sheet.selectors import sheet_of, sheet_parts
from characters.stats.models import Stat
from characters.stats.rules.refs import StatKind
from characters.stats.selectors import held
from core.web.api import Resource, command
from core.web.filters import NamedFilters
from core.web.outputs import Output, WarningOutput, strings

ROWS = (
    services.STATS.select_related("character__vitals")
    .prefetch_related(*sheet_parts("character__"))
    .order_by("character__search_name", "character", "search_name")  # so that a page works out few sheets
)


class OpenAwardOutput(Output):
    slot = serializers.CharField(help_text="Its key in `choices`.")
    xp = serializers.IntegerField()
    offer = serializers.CharField()
    suggestions = strings()


class OpenStatOutput(Output):
    id = serializers.UUIDField()
    kind = serializers.CharField(source="ref.kind")
    name = serializers.CharField(source="ref.name")
    suggestions = strings(source="ref.suggestions")


class BuildOutput(Output):
    xp = BudgetOutput(source="build.budget")
    warnings = WarningOutput(source="advice", many=True)
    open_stats = OpenStatOutput(source="build.open_holdings", many=True)
    open_awards = OpenAwardOutput(source="build.unchosen", many=True)


class StatOutput(Output):
    """A stat is shown as its line of the sheet."""

    character = serializers.UUIDField(required=False)

    def sheet(self, stat: Stat) -> Sheet:
        """Worked out once for all of a character's rows in a list."""
        sheets: dict[UUID, Sheet] = self.context.setdefault("sheets", {})
        if stat.character_id not in sheets:
            sheets[stat.character_id] = sheet_of(stat.character)
        return sheets[stat.character_id]


class SkillOutput(StatOutput, SkillLineOutput):
    def to_representation(self, instance: Stat) -> dict[str, Any]:
        line = next(line for line in self.sheet(instance).skills if line.skill.holding.id == instance.pk)
        return super().to_representation(line) | {"character": str(instance.character_id)}


class TraitOutput(StatOutput, TraitLineOutput):
    def to_representation(self, instance: Stat) -> dict[str, Any]:
        trait = next(trait for trait in self.sheet(instance).profile.traits if trait.holding.id == instance.pk)
        return super().to_representation(trait) | {"character": str(instance.character_id)}


class StatFilters(NamedFilters):
    campaign = django_filters.UUIDFilter("character__campaign")
    character = django_filters.UUIDFilter("character")


class StatApi(Resource):
    filterset_class = StatFilters
    lookup_url_kwarg = "stat_id"

    def get_queryset(self) -> QuerySet[Stat]:
        return self.rows.filter(playable_parts(self.viewer), character__kind__in=Character.PEOPLE)


class SkillApi(StatApi):
    """Characters' skills."""

    queryset = held(ROWS, StatKind.SKILL)
    serializer_class = SkillOutput

    create = command(services.add_skill, inputs.NewSkillInput, SkillOutput, status=201)
    partial_update = command(services.edit_skill, inputs.EditSkillInput, SkillOutput)
    destroy = command(services.remove_skill, status=204)


class TraitApi(StatApi):
    """Characters' traits, other than the free ones of a phenotype or of age."""

    queryset = held(ROWS, StatKind.TRAIT)
    serializer_class = TraitOutput

    create = command(services.add_trait, inputs.NewTraitInput, TraitOutput, status=201)
    partial_update = command(services.edit_trait, inputs.EditTraitInput, TraitOutput)
    destroy = command(services.remove_trait, status=204)
