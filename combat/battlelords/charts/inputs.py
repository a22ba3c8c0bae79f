import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from django.http import QueryDict
from rest_framework import serializers

from combat.battlelords.charts.rules.layouts import LAYOUTS, Line
from core.dice.percentile import HUNDRED
from core.web import fields
from core.web.inputs import Data, Input

_CELL = re.compile(r"lines\.([0-9]{1,2})\.(\w+)")


class ChartLineInput(Input):
    """Give the parts that the chart lists in `parts`."""

    low = fields.Whole(1, HUNDRED, required=False, allow_null=True)
    high = fields.Whole(1, HUNDRED, required=False, allow_null=True)
    key = fields.Line(required=False, allow_blank=True)
    text = fields.Line(required=False, allow_blank=True)
    value = fields.Whole(-999, 999, required=False, allow_null=True)

    def validate(self, attrs: Data) -> Line:
        return Line(**attrs)


class LinesField(serializers.ListField):
    """Its errors name the line, as in `lines.2.low`."""

    def to_internal_value(self, data: Any) -> list[Line]:
        if isinstance(data, list) and len(data) > HUNDRED:
            raise serializers.ValidationError(f"At most {HUNDRED} lines fit in a chart.")
        try:
            return super().to_internal_value(data)
        except serializers.ValidationError as error:
            if isinstance(error.detail, dict):
                raise serializers.ValidationError({str(place): each for place, each in error.detail.items()}) from None
            raise


class WhichChartInput(Input):
    chart = fields.FromBook(LAYOUTS, source="layout", help_text="Its key or name.")


class ChartInput(WhichChartInput):
    lines = LinesField(child=ChartLineInput())

    @classmethod
    def read_form(cls, posted: QueryDict, files: Mapping[str, Any] | None = None) -> Data:
        """The form is a grid. A line whose boxes are all empty is dropped, whatever its menu shows."""
        grid: dict[int, Data] = defaultdict(dict)
        for name in posted:
            if (cell := _CELL.fullmatch(name)) and (typed := str(posted[name]).strip()):
                grid[int(cell[1])][cell[2]] = typed
        lines = [grid[place] if grid[place].keys() - {"key"} else {} for place in range(max(grid, default=-1) + 1)]
        return cls.read({"chart": posted.get("chart"), "lines": lines})
