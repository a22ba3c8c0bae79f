import re
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from characters.exchange.formats import MOST_PEOPLE
from characters.exchange.services.copies import EXPORTS
from characters.identity.models import Character
from core.web import fields
from core.web.inputs import Input

RUN = re.compile(r"([0-9]{1,6})(?:\s*[-–]\s*([0-9]{1,6}))?")


@extend_schema_field({"type": "string", "example": "1, 3, 5-9"})
class Numbers(serializers.Field[frozenset[int], object, str, Any]):
    """As in a print dialog, because a form may not hold a field for each of thousands of people."""

    def to_internal_value(self, data: object) -> frozenset[int]:
        runs = [RUN.fullmatch(part.strip()) for part in str(data).split(",", MOST_PEOPLE)]
        bounds = [(int(run[1]), int(run[2] or run[1])) for run in runs if run]
        if len(bounds) < len(runs) or not all(1 <= first <= last <= MOST_PEOPLE for first, last in bounds):
            raise serializers.ValidationError("Choose them by their numbers in the preview, such as “1, 3, 5-9”.")
        return frozenset().union(*(range(first, last + 1) for first, last in bounds))


class ImportInput(Input):
    file = serializers.FileField(
        allow_empty_file=True,
        help_text="Any kind of file that can be imported. It is told by its content, so its name does not matter.",
        error_messages={"required": "Choose a file."},
    )
    campaign = serializers.UUIDField(source="campaign_id", required=False, allow_null=True)
    kind = fields.Option(
        Character.Kind, required=False, help_text="By default as the file says, and MekHQ's people are a GM's NPCs."
    )
    only = Numbers(required=False, help_text="Who to import, by their numbers in the preview. By default everyone.")


class DuplicateInput(Input):
    name = fields.Line(required=False, allow_blank=True)


class ExportInput(Input):
    format = fields.Option(EXPORTS, required=False)
