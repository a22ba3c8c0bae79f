"""Shapes that every domain's replies share."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, cast

from drf_spectacular.types import OpenApiTypes
from rest_framework import serializers

from core.access.check import Viewer
from core.advice import Kind
from core.rulebook.marks import Status

PDF: Any = {(200, "application/pdf"): OpenApiTypes.BINARY}


class Output(serializers.Serializer[Any]):
    @property
    def viewer(self) -> Viewer:
        return cast(Viewer, self.context["view"].viewer)


class ValueOutput(Output):
    """For long lists of frozen values. It reads their attributes directly, several times quicker than DRF does.

    A source that passes through None gives null. Fields that are not required are left for a subclass to add.
    """

    def to_representation(self, instance: Any) -> dict[str, Any]:
        shown = {}
        for name, path, show in self._plan:
            value = instance
            for attribute in path:
                if (value := getattr(value, attribute)) is None:
                    break
            shown[name] = None if value is None else show(value)
        return shown

    @cached_property
    def _plan(self) -> list[tuple[str, list[str], Callable[[Any], Any]]]:
        return [
            (name, each.source_attrs, each.to_representation) for name, each in self.fields.items() if each.required
        ]


def strings(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), **options)


def integers(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.IntegerField(), **options)


def homebrew(**options: Any) -> serializers.CharField:
    about = f"How the campaign's differs from the book's: {', '.join(Status)}, or null."
    return serializers.CharField(allow_null=True, help_text=about, **options)


class BookEntryOutput(Output):
    key = serializers.CharField()
    name = serializers.CharField()


class ModifierOutput(Output):
    label: Any = serializers.CharField()
    value = serializers.IntegerField()


class LineOutput(Output):
    name = serializers.CharField()
    figure = serializers.CharField()
    working = serializers.CharField(source="note")


class WarningOutput(Output):
    kind = serializers.ChoiceField([kind.value for kind in Kind])
    rule = serializers.CharField()
    text = serializers.CharField()


class CheckOutput(Output):
    label: Any = serializers.CharField()
    tn = serializers.IntegerField()
    modifier = serializers.IntegerField()
    modifiers = ModifierOutput(many=True)
    pool = serializers.CharField()
    needs = serializers.IntegerField(help_text="The lowest total of the dice that succeeds.")
    chance = serializers.FloatField()


class RollOutput(Output):
    name = serializers.CharField(source="roll.name")
    label: Any = serializers.CharField(source="check.label")
    faces = serializers.ListField(source="roll.faces", child=serializers.IntegerField())
    by_server = serializers.BooleanField(source="roll.by_server")
    tn = serializers.IntegerField(source="check.tn")
    modifiers = ModifierOutput(source="check.modifiers", many=True)
    total = serializers.IntegerField()
    margin = serializers.IntegerField()
    success = serializers.BooleanField()
    verdict = serializers.CharField()


class UnusedCellsOutput(Output):
    line = serializers.IntegerField(allow_null=True)
    what = serializers.CharField()
    why = serializers.CharField()


class Receipt(Output):
    """What every write adds to its reply."""

    entry = serializers.UUIDField(allow_null=True, help_text="The journal entry, or null if nothing changed.")
    warnings = WarningOutput(many=True)
