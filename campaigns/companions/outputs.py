from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaigns.companions.rules import repertoire
from campaigns.companions.selectors import on_sheet
from characters.identity.models import Character
from characters.sheet.outputs import ConditionOutput, SheetOutput
from characters.sheet.selectors import Dossier
from core.web.outputs import BookEntryOutput, CheckOutput, Output, strings
from creatures.animals.selectors import Companion
from creatures.blocks.outputs import BlockOutput


class AnimalOutput(Output):
    id = serializers.UUIDField(source="creature.pk", help_text="Fights, orders and care take it as a `character`.")
    campaign = serializers.UUIDField(source="creature.campaign_id", allow_null=True)
    name = serializers.CharField(source="creature.name")
    master = serializers.UUIDField(source="pupil.master_id", allow_null=True)
    species = serializers.UUIDField(source="creature.animal.species_id")
    house_species = serializers.BooleanField(help_text="True of the service dog, which no book gives.")
    notes = serializers.CharField(source="creature.notes")
    block = BlockOutput()
    condition = ConditionOutput(source="health")
    tame = serializers.BooleanField(source="pupil.tame")
    tamable = serializers.BooleanField(source="pupil.tamable")
    wild = serializers.BooleanField(source="pupil.wild")
    programs = strings(help_text="Those that it has finished.")
    training_xp = serializers.DictField(source="pupil.xp", child=serializers.IntegerField(), help_text="By program.")
    sickens_on = serializers.DateField(source="creature.animal.sickens_on", allow_null=True)
    checks = serializers.SerializerMethodField(help_text="What `roll/` takes, by `label`.")

    def to_representation(self, creature: Character) -> dict[str, Any]:
        return super().to_representation(Companion(creature))

    @extend_schema_field(CheckOutput(many=True))
    def get_checks(self, companion: Companion) -> Any:
        return CheckOutput(repertoire(companion.block, companion.sheet).checks, many=True).data


class KeeperSheetOutput(SheetOutput):
    animals = serializers.SerializerMethodField()

    @extend_schema_field(AnimalOutput(many=True))
    def get_animals(self, dossier: Dossier) -> Any:
        return AnimalOutput([each.creature for each in on_sheet(dossier)], many=True).data


class ProgramOutput(BookEntryOutput):
    skills = serializers.DictField(child=serializers.IntegerField())
    traits = strings()
    summary = serializers.CharField()
