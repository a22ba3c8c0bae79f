"""One input class validates a service's arguments for both its page and its API route."""

from collections.abc import Mapping
from typing import Any

from django.http import QueryDict
from rest_framework import serializers
from rest_framework.fields import Field

from core.dice.modifiers import Modifier
from core.rulebook import names
from core.web import fields

Data = dict[str, Any]


class Input(serializers.Serializer[Any]):
    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            strange = [key for key in data if key not in self.fields][:20]
            if strange:
                errors = {key[:100]: [names.unknown("field", key[:100], self.fields).message] for key in strange}
                raise serializers.ValidationError(errors, code="unknown")
        return super().to_internal_value(data)

    @classmethod
    def read(cls, data: Any) -> Data:
        body = cls(data=data)
        body.is_valid(raise_exception=True)
        return dict(body.validated_data)

    @classmethod
    def read_form(cls, posted: QueryDict, files: Mapping[str, Any] | None = None) -> Data:
        """Read an HTML form as the JSON it stands for.

        `a.b` nests, a repeated name is a list, and a box left empty is a value left out. Names that
        start with an underscore belong to the page and not to the input.
        """
        data: Data = {}
        for name, values in posted.lists():
            if not name.startswith("_") and name != "csrfmiddlewaretoken":
                _place(data, cls(), name, values)
        return cls.read(data | dict((files or {}).items()))

    @classmethod
    def read_query(cls, query: QueryDict) -> Data:
        """Read a query string like a form, but for the parameters of paging."""
        query = query.copy()
        for name in ("page", "page_size"):
            query.pop(name, None)
        return cls.read_form(query)


def _place(data: Data, parent: "Field[Any, Any, Any, Any] | None", name: str, values: list[str]) -> None:
    head, dot, rest = name.partition(".")
    field = parent.fields.get(head) if isinstance(parent, serializers.Serializer) else None
    if isinstance(parent, serializers.DictField):
        head, dot, field = name, "", parent.child
    if dot and isinstance(field, serializers.ListSerializer):
        row: Data = data[head][0] if isinstance(data.get(head), list) else {}
        _place(row, field.child, rest, values)
        if row:
            data[head] = [row]
    elif dot and isinstance(field, serializers.Serializer | serializers.DictField):
        inner: Data = data[head] if isinstance(data.get(head), dict) else {}
        _place(inner, field, rest, values)
        if inner:
            data[head] = inner
    elif isinstance(field, serializers.ListField):
        data[head] = [value for value in values if value]
    elif values[-1].strip() or getattr(field, "allow_blank", False):
        data[name] = values[-1]
    elif field and field.allow_null:
        data[name] = None


class Nothing(Input):
    """For a service that takes no arguments."""


class ModifierInput(Input):
    label: Any = fields.Line(required=False)
    value = fields.Whole(-30, 30)

    def validate(self, attrs: Data) -> Modifier:
        return Modifier(attrs.get("label", "Own modifier"), attrs["value"])


def own_modifiers() -> serializers.BaseSerializer[Any]:
    return serializers.ListSerializer(child=ModifierInput(), required=False, max_length=20)
