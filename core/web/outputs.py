"""Shapes that every domain's replies share."""

from collections.abc import Callable, Mapping
from functools import cached_property
from operator import attrgetter
from typing import Any, cast

from django.core.exceptions import ObjectDoesNotExist
from drf_spectacular.types import OpenApiTypes
from rest_framework import serializers
from rest_framework.fields import Field, SkipField

from core.access.check import Viewer
from core.advice import Kind
from core.rulebook.marks import Status

AnyField = Field[Any, Any, Any, Any]
PDF: Any = {(200, "application/pdf"): OpenApiTypes.BINARY}


class Output(serializers.Serializer[Any]):
    @property
    def viewer(self) -> Viewer:
        return cast(Viewer, self.context["view"].viewer)

    def get_fields(self) -> dict[str, AnyField]:
        """DRF constructs every field afresh for each reply. Showing a value changes none, so a shallow copy will do."""
        return {name: _copied(field) for name, field in self._declared_fields.items()}

    def to_representation(self, instance: Any) -> dict[str, Any]:
        """As DRF's, which is only asked where a source is more than a path of plain attributes."""
        if isinstance(instance, Mapping):
            return super().to_representation(instance)
        shown = {}
        for name, field, read in self._readers:
            try:
                plain = not callable(value := read(instance))
            except (AttributeError, KeyError, ObjectDoesNotExist):
                plain = False
            if not plain:
                try:
                    value = field.get_attribute(instance)
                except SkipField:
                    continue
            shown[name] = None if value is None else field.to_representation(value)
        return shown

    @cached_property
    def _readers(self) -> list[tuple[str, AnyField, Callable[[Any], Any]]]:
        return [
            (name, field, attrgetter(".".join(field.source_attrs)) if field.source_attrs else _itself)
            for name, field in self.fields.items()
            if not field.write_only
        ]


def _itself(value: object) -> object:
    return value


def _copied(field: AnyField) -> AnyField:
    copy = object.__new__(type(field))
    state = vars(copy)
    state.update(vars(field))
    if "child" in state:
        state["child"] = _copied(state["child"])
        state["child"].parent = copy
    return copy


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
