"""Input fields that take the lists of an old sheet, and its choices, in any of the shapes that come naturally."""

from collections.abc import Iterator, Mapping
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from characters.conversion.rules import pasted
from characters.conversion.rules.choices import NO, YES
from characters.conversion.rules.entries import MOST_ENTRIES, TOP_VALUE, Entry, Part
from core import limits
from core.errors import Invalid
from core.rulebook import names
from core.web import fields

NUMBER_KEYS = ("level", "value", "tp", "bonus", "score")
SUBJECT_KEYS = ("subskill", "subject")
ENTRY_KEYS = ("name", *NUMBER_KEYS, *SUBJECT_KEYS, "specialty", "count")


def _text(data: object, length: int = limits.NAME_LENGTH) -> str:
    return str(fields.Line(length).run_validation(data))


@extend_schema_field({"oneOf": [{"type": "object"}, {"type": "array", "items": {}}]})
class Entries(serializers.ListField):
    """`{"Pistol": 2}`, `["Pistol 2"]` or `[{"name": "Pistol", "level": 2}]`. A value may be a list or subskills."""

    def __init__(self, part: Part, **kwargs: Any) -> None:
        super().__init__(required=False, **kwargs)
        self.part = part

    def to_internal_value(self, data: Any) -> list[Entry]:
        entries: list[Entry] = []
        for entry in self._named(data) if isinstance(data, Mapping) else self._listed(data):
            entries.append(entry)
            if len(entries) > MOST_ENTRIES:
                raise serializers.ValidationError(f"At most {MOST_ENTRIES} entries fit here.")
        return entries

    def _named(self, data: Mapping[str, Any]) -> Iterator[Entry]:
        for name, value in data.items():
            try:
                yield from self._valued(_text(name), value)
            except serializers.ValidationError as error:
                raise serializers.ValidationError({name[: limits.NAME_LENGTH]: error.detail}) from None

    def _listed(self, data: object) -> Iterator[Entry]:
        for item in data if isinstance(data, list) else [data]:
            if isinstance(item, Mapping):
                yield from [self._spelled_out("", item)] if "name" in item else self._named(item)
            elif not isinstance(item, str):
                raise serializers.ValidationError('Give names with their levels, such as {"Pistol": 2}.')
            elif item.strip():
                try:
                    yield from pasted.read(_text(item, limits.LINE_LENGTH), self.part) or self._valued(
                        _text(item), None
                    )
                except Invalid as error:
                    raise serializers.ValidationError(error.message) from None

    def _valued(self, name: str, value: object) -> Iterator[Entry]:
        if isinstance(value, list):
            for each in value:
                yield from self._valued(name, each)
        elif isinstance(value, Mapping) and (not value or value.keys() & set(ENTRY_KEYS)):
            yield self._spelled_out(name, value)
        elif isinstance(value, Mapping):
            for subskill, level in value.items():
                yield from self._valued(_text(f"{name}/{subskill}"), level)
        elif self.part is Part.TRAIT and isinstance(value, str) and any(map(str.isalpha, value)):
            yield Entry(_text(f"{name}: {value}"), part=self.part)
        elif value is not False:
            yield Entry(name, self._number(value), self.part)

    def _spelled_out(self, name: str, given: Mapping[str, Any]) -> Entry:
        for key in given.keys() - set(ENTRY_KEYS):
            raise serializers.ValidationError(names.unknown("field", key[: limits.NAME_LENGTH], ENTRY_KEYS).message)
        name = "/".join([name or _text(given["name"]), *(_text(given[key]) for key in SUBJECT_KEYS if given.get(key))])
        name += f" ({_text(given['specialty'])})" if given.get("specialty") else ""
        value = self._number(next((given[key] for key in NUMBER_KEYS if key in given), None))
        return Entry(_text(name), value, self.part, fields.Whole(1, TOP_VALUE).run_validation(given.get("count", 1)))

    def _number(self, value: object) -> int | None:
        whole = fields.Whole(-TOP_VALUE if self.part is Part.TRAIT else 0, TOP_VALUE)
        return None if value is None or value is True else int(whole.run_validation(value))


@extend_schema_field({"type": "object"})
class Choices(fields.ByName):
    """Answers by the key of their choice. `{"itn": {"RFL": 1}}` is the same as `{"itn.RFL": 1}`."""

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        given = super().to_internal_value(data)
        flat = super().to_internal_value(dict(pair for key in given for pair in _flattened(key, "", given[key])))
        return {key: _text(value) for key, value in flat.items()}


def _flattened(topic: str, about: str, value: object) -> Iterator[tuple[str, object]]:
    if isinstance(value, Mapping):
        for key, inner in value.items():
            yield from _flattened(topic, key, inner)
    elif isinstance(value, list):
        for item in value:
            yield from _flattened(topic, item, True) if isinstance(item, str) else _flattened(topic, about, item)
    elif value is not None and value != "":
        yield f"{topic}.{about}" if about else topic, YES if value is True else NO if value is False else value
