"""Input fields that read values as people type them. Every one has a bound."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from core import limits, spelling
from core.dice.roller import Typed, plain_name
from core.errors import Invalid
from core.rulebook import names
from core.rulebook.catalogue import Catalogue

MOST_ENTRIES = 250


def _number(data: object) -> Decimal:
    if isinstance(data, bool) or not isinstance(data, int | float | str):
        raise serializers.ValidationError("A number is needed here.")
    try:
        number = spelling.read_number(data) if isinstance(data, str) else Decimal(str(data))
    except Invalid as error:
        raise serializers.ValidationError(error.message) from None
    if not number.is_finite():
        raise serializers.ValidationError("That number is too large.")
    return number


def _within(number: Decimal, low: int, high: int) -> Decimal:
    if not low <= number <= high:
        raise serializers.ValidationError(f"It must be from {low:,} to {high:,}.")
    return number


class Whole(serializers.IntegerField):
    def __init__(self, low: int, high: int, **kwargs: Any) -> None:
        super().__init__(min_value=low, max_value=high, **kwargs)
        self.bounds = low, high

    def to_internal_value(self, data: object) -> int:
        number = _within(_number(data), *self.bounds)
        if number != int(number):
            raise serializers.ValidationError("It must be a whole number.")
        return int(number)


class Measure(serializers.DecimalField):
    def __init__(self, low: int, high: int, step: str = "0.01", **kwargs: Any) -> None:
        super().__init__(max_digits=None, decimal_places=None, min_value=low, max_value=high, **kwargs)
        self.bounds, self.step = (low, high), Decimal(step)

    def to_internal_value(self, data: object) -> Decimal:
        return _within(_number(data), *self.bounds).quantize(self.step, ROUND_HALF_UP)


@extend_schema_field({"type": "number"})
class Money(serializers.Field[int, object, float, Any]):
    """C-bills on the wire, hundredths inside."""

    def __init__(self, low: int = -limits.CBILLS, high: int = limits.CBILLS, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.bounds = low, high

    def to_internal_value(self, data: object) -> int:
        hundredths = _within(_number(data), *self.bounds) * 100
        if hundredths != int(hundredths):
            raise serializers.ValidationError("C-bills have at most two decimals.")
        return int(hundredths)

    def to_representation(self, value: int) -> float:
        return value / 100 if value % 100 else value // 100


class Day(serializers.DateField):
    def to_internal_value(self, value: object) -> date:
        if not isinstance(value, str):
            raise serializers.ValidationError("A date is needed here, such as 3067-03-01.")
        try:
            return spelling.read_date(value)
        except Invalid as error:
            raise serializers.ValidationError(error.message) from None


class Line(serializers.CharField):
    """One line of text."""

    def __init__(self, max_length: int = limits.NAME_LENGTH, **kwargs: Any) -> None:
        super().__init__(max_length=max_length, **kwargs)

    def to_internal_value(self, data: str) -> str:
        return " ".join(super().to_internal_value(data).split())


class Text(serializers.CharField):
    def __init__(self, max_length: int = limits.TEXT_LENGTH, **kwargs: Any) -> None:
        kwargs = {"allow_blank": True, "required": False, **kwargs}
        super().__init__(max_length=max_length, **kwargs)

    def to_internal_value(self, data: str) -> str:
        return super().to_internal_value(data).replace("\r\n", "\n")


class Option(serializers.ChoiceField):
    """One of a few fixed words, in any letter case. Gives back the enumeration's own member."""

    def __init__(self, options: Iterable[str], **kwargs: Any) -> None:
        self.by_name = {names.fold(option): option for option in options}
        super().__init__([str(option) for option in self.by_name.values()], **kwargs)

    def to_internal_value(self, data: object) -> str:
        if data == "" and self.allow_blank:
            return ""
        if isinstance(data, str) and (option := self.by_name.get(names.fold(data))):
            return option
        raise serializers.ValidationError(f"It must be {spelling.listing(list(self.by_name.values()), 'or')}.")


class FromBook(Line):
    """A catalogue entry, given by key or by name."""

    def __init__(self, catalogue: Catalogue[Any], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.catalogue = catalogue

    def run_validation(self, data: Any = ...) -> Any:
        name = super().run_validation(data)
        try:
            return self.catalogue.find(name) if name and isinstance(name, str) else name or None
        except Invalid as error:
            raise serializers.ValidationError(error.message) from None


class ByName(serializers.DictField):
    """A bounded mapping whose keys are names that the service looks up."""

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        if isinstance(data, Mapping):
            if len(data) > MOST_ENTRIES:
                raise serializers.ValidationError(f"At most {MOST_ENTRIES} entries fit here.")
            for key in data:
                Line(2 * limits.NAME_LENGTH).run_validation(key)
        return super().to_internal_value(data)


@extend_schema_field({"oneOf": [{"type": "array", "items": {"type": "integer"}}, {"type": "integer"}]})
class Faces(serializers.Field[Typed, object, Typed, Any]):
    """The faces of one roll (`[5, 6]` or "5 6"), or its total. The roller checks that they fit the roll."""

    def to_internal_value(self, data: object) -> Typed:
        if isinstance(data, str) and re.fullmatch(r"[0-9]{1,3}([\s,.;+]+[0-9]{1,3}){0,9}", data.strip()):
            faces = [int(face) for face in re.findall("[0-9]+", data)]
            return faces if len(faces) > 1 else faces[0]
        if type(data) is int:
            return data
        if isinstance(data, list) and len(data) <= 10 and all(type(face) is int for face in data):
            return data
        raise serializers.ValidationError("Type the faces you rolled, such as “4 5”, or their total.")


class Dice(ByName):
    """Dice rolled at the table, by the name of the roll. The server rolls whatever is left out."""

    def __init__(self, rolls: Sequence[str] = (), **kwargs: Any) -> None:
        if rolls:
            kwargs["help_text"] = (
                f"Faces or a total for any of: {', '.join(rolls)}. A second roll of one name ends in _2."
            )
        super().__init__(child=Faces(), required=False, **kwargs)
        self.rolls = rolls

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        dice = super().to_internal_value(data)
        for name in dice:
            if self.rolls and plain_name(name) not in self.rolls:
                raise serializers.ValidationError({name: [names.unknown("roll", name, self.rolls).message]})
        return dice
