from typing import Any

from rest_framework import serializers

from core.files.pdf import PAPERS
from core.ledger.corrections import MOST_LINES
from core.ledger.models import Category
from core.web import fields
from core.web.inputs import Data, Input


class ReverseInput(Input):
    number = fields.Whole(1, MOST_LINES)


class PeriodQuery(Input):
    since = fields.Day(required=False)
    until = fields.Day(required=False)

    def to_internal_value(self, data: Any) -> Any:
        """An address also holds what is not ours to read, such as the page."""
        return super().to_internal_value({name: value for name, value in data.items() if name in self.fields})

    def validate(self, attrs: Data) -> Data:
        if "since" in attrs and "until" in attrs and attrs["until"] < attrs["since"]:
            raise serializers.ValidationError({"until": "The period cannot end before it begins."})
        return attrs


class LedgerQuery(PeriodQuery):
    search = fields.Line(required=False, help_text="Words of the reason.")
    category = fields.Option(Category, required=False)


class ListQuery(LedgerQuery):
    ordering = serializers.ChoiceField(["number", "-number"], required=False)


class PrintQuery(LedgerQuery):
    paper = fields.Option(PAPERS, required=False)
