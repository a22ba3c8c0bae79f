from typing import Any

from rest_framework import serializers
from rest_framework.parsers import MultiPartParser

from campaigns.imports import services
from campaigns.imports.services import Reply
from characters.exchange.inputs import ImportInput
from characters.exchange.outputs import ImportOutput, PreviewOutput
from characters.identity.selectors import CHARACTERS
from combat.megamek.inputs import ForceOptions
from core.web.api import Api, command, verb
from core.web.outputs import Output


class AnyImportInput(ImportInput, ForceOptions):
    unit = serializers.UUIDField(
        source="unit_id",
        required=False,
        help_text="For a force, or a roster (by default the campaign's only unit).",
    )
    replace = serializers.BooleanField(
        required=False, help_text="Whether a roster, or a design that is here already, gives way to the file's."
    )


class _AsItsImporterSays(Output):
    def to_representation(self, instance: Reply) -> dict[str, Any]:
        return dict(instance.gives(instance.value, context=self.context).data)


class AnyImportOutput(_AsItsImporterSays, ImportOutput):
    """A roster gets the reply of a unit's `import-roster`, whose `created` are of the kind “personnel”.

    A file of species gets their names in `species`, and `created` of the kind “species”. Homebrew gets the reply of
    `homebrew/import-file`. Designs get `created` of the kind “design”, with `unchanged`, `kept`, `replaced`, `matched`,
    `skipped` and `unknown_equipment`. A force gets `created` of the kind “machine”, with `units` and `skipped`.
    Battle Values get the reply of a Trinary's `battle-values`. Battlelords fighters get their names in `fighters`,
    and `created` of the kind “fighter”.
    """


class AnyPreviewOutput(_AsItsImporterSays, PreviewOutput):
    """A roster gets the reply of a unit's `preview-roster`, and any other file but characters that of its import."""


class ImportApi(Api):
    queryset = CHARACTERS
    serializer_class = AnyImportOutput
    parser_classes = (MultiPartParser,)
    reading_actions = ("preview",)

    create = command(services.import_file, AnyImportInput, AnyImportOutput, status=201)
    preview = verb("preview", command(services.preview, AnyImportInput, AnyPreviewOutput), detail=False)
