from typing import Any

from rest_framework import serializers

from campaigns.maps.models import LABEL_LENGTH
from campaigns.maps.rules import globe
from campaigns.maps.rules.legend import PIN_KINDS, TERRAINS
from core import limits
from core.errors import Invalid
from core.rulebook.catalogue import Catalogue
from core.web import fields
from core.web.inputs import Input

LONGEST_STROKE = 1000


class CellKey(fields.Line):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(help_text="The book's label of a cell, such as H05.", **kwargs)

    def to_internal_value(self, data: str) -> str:
        try:
            return globe.find(super().to_internal_value(data)[:10]).key
        except Invalid as error:
            raise serializers.ValidationError(error.message) from None


def _one_of(catalogue: Catalogue[Any], **options: Any) -> fields.FromBook:
    keys = ", ".join(each.key for each in catalogue)
    return fields.FromBook(catalogue, help_text=f"One of: {keys}.", required=False, **options)


class MapSeedInput(Input):
    seed = fields.Line(limits.LINE_LENGTH, required=False)


class StrokeInput(Input):
    cells = serializers.ListField(child=CellKey(), min_length=1, max_length=LONGEST_STROKE)
    terrain = _one_of(TERRAINS, allow_null=True)


class CellLabelInput(Input):
    cell = CellKey()
    label: Any = fields.Line(LABEL_LENGTH, allow_blank=True)


class PinEditInput(Input):
    name = fields.Line(required=False)
    cell = CellKey(required=False)
    kind = _one_of(PIN_KINDS)
    note = fields.Text(help_text="Markdown. Players read it once the pin is shared.")
    secret = serializers.BooleanField(required=False)


class NewPinInput(PinEditInput):
    planet = serializers.UUIDField(source="planet_id")
    name = fields.Line()
    cell = CellKey()
