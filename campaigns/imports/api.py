from typing import Any

from rest_framework import serializers
from rest_framework.parsers import MultiPartParser

from campaigns.imports import services
from campaigns.units.outputs import RosterImportOutput, RosterPreviewOutput
from campaigns.units.services.imports import Intake
from characters.exchange.inputs import ImportInput
from characters.exchange.outputs import ImportOutput, PreviewOutput
from characters.homebrew.outputs import HomebrewIntakeOutput
from characters.homebrew.services.exchange import HomebrewIntake
from characters.identity.selectors import CHARACTERS
from core.web.api import Api, command, verb
from creatures.designer.outputs import SpeciesImportOutput
from creatures.designer.services.exchange import SpeciesIntake


class AnyImportInput(ImportInput):
    unit = serializers.UUIDField(
        source="unit_id", required=False, help_text="For a roster in CSV or XLSX. By default the campaign's only unit."
    )
    replace = serializers.BooleanField(required=False, help_text="Whether a roster takes the present one's place.")


class AnyImportOutput(ImportOutput):
    """A roster gets the reply of a unit's `import-roster`, whose `created` are of the kind “personnel”.

    A file of species gets their names in `species`, and `created` of the kind “species”. Homebrew gets the reply of
    `homebrew/import-file`.
    """

    def to_representation(self, instance: Any) -> dict[str, Any]:
        if isinstance(instance, Intake):
            return dict(RosterImportOutput(instance).data)
        if isinstance(instance, SpeciesIntake):
            return dict(SpeciesImportOutput(instance).data)
        if isinstance(instance, HomebrewIntake):
            return dict(HomebrewIntakeOutput(instance).data)
        return super().to_representation(instance)


class AnyPreviewOutput(PreviewOutput):
    """A roster gets the reply of a unit's `preview-roster`, and a file of species their names in `species`."""

    def to_representation(self, instance: Any) -> dict[str, Any]:
        if isinstance(instance, Intake):
            return dict(RosterPreviewOutput(instance).data)
        if isinstance(instance, SpeciesIntake):
            return dict(SpeciesImportOutput(instance).data)
        if isinstance(instance, HomebrewIntake):
            return dict(HomebrewIntakeOutput(instance).data)
        return super().to_representation(instance)


class ImportApi(Api):
    queryset = CHARACTERS
    serializer_class = AnyImportOutput
    parser_classes = (MultiPartParser,)
    reading_actions = ("preview",)

    create = command(services.import_file, AnyImportInput, AnyImportOutput, status=201)
    preview = verb("preview", command(services.preview, AnyImportInput, AnyPreviewOutput), detail=False)
