import re
from typing import Any

from rest_framework import serializers

from campaigns.house_rules.rules import SETTINGS
from core.rulebook.house import Caps, Number, OneOf, Setting, SomeOf
from core.web import fields
from core.web.errors import problems_in
from core.web.inputs import Input


class CapsField(fields.ByName):
    """Takes `{"Wealth": 3}`, or the same typed as "Wealth 3, Vehicle 6"."""

    def __init__(self, setting: Caps, **kwargs: Any) -> None:
        super().__init__(child=fields.Whole(0, setting.high), **kwargs)
        self.entry = fields.FromBook(setting.catalogue)

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        if isinstance(data, str):
            pairs = [re.fullmatch(r"(.*\D)(\d+)", part.strip()) for part in data.split(",") if part.strip()]
            if not all(pairs):
                raise serializers.ValidationError("Type a name and a number for each, such as “Wealth 3, Vehicle 6”.")
            data = {pair[1].strip(" :=+-−"): pair[2] for pair in pairs if pair}
        try:
            caps = super().to_internal_value(data)
        except serializers.ValidationError as error:
            raise serializers.ValidationError([each.message for each in problems_in(error.detail)]) from None
        return {self.entry.run_validation(name).name: cap for name, cap in caps.items()}


class SomeOfField(serializers.ListField):
    """Gives each option once and in the book's order, so that the same choice is always the same value."""

    def __init__(self, setting: SomeOf, **kwargs: Any) -> None:
        super().__init__(child=fields.Option(setting.options), **kwargs)
        self.options = setting.options

    def to_internal_value(self, data: Any) -> list[str]:
        if isinstance(data, list) and len(data) > fields.MOST_ENTRIES:
            raise serializers.ValidationError(f"At most {fields.MOST_ENTRIES} entries fit here.")
        chosen = super().to_internal_value(data)
        return [option for option in self.options if option in chosen]


def _field(setting: Setting[Any]) -> "serializers.Field[Any, Any, Any, Any]":
    shared: dict[str, Any] = {"required": False, "allow_null": True, "help_text": setting.help}
    match setting:
        case Number():
            return fields.Whole(setting.low, setting.high, **shared)
        case OneOf():
            return fields.Option(setting.options, **shared)
        case SomeOf():
            return SomeOfField(setting, **shared)
        case Caps():
            return CapsField(setting, **shared)
    return serializers.BooleanField(**shared)


class HouseRulesInput(Input):
    """Only the rules given change. Null puts one back to its default."""

    def get_fields(self) -> dict[str, Any]:
        return {key: _field(setting) for key, setting in SETTINGS.items()}
