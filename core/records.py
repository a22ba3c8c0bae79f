"""Bases of the rows that the journal tracks."""

import uuid
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypedDict
from uuid import UUID

from django.db import models

from core import limits
from core.rulebook.names import words


class Record(models.Model):
    """A row that only a journal `Change` may write."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # The id of the last entry that changed it: it never repeats, and it betrays no count of secret edits.
    version = models.UUIDField(default=uuid.uuid4, editable=False)

    class Meta:
        abstract = True

    def subject(self) -> "Subject":
        """What this row is part of, as far as undo is concerned."""
        return Subject(type(self), self.pk)


@dataclass(frozen=True, slots=True)
class Subject:
    model: type[Record]
    id: UUID


class NamedRecord(Record):
    """A record that users name, search for and delete. Deleting archives it."""

    name = models.CharField(max_length=limits.NAME_LENGTH)
    # Stored, because SQLite and Postgres fold letter case differently.
    search_name = models.TextField(editable=False)
    archived = models.BooleanField(default=False)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name


class Name(TypedDict):
    name: str
    search_name: str


def searchable(text: str) -> str:
    return " ".join(words(text))


def named(name: str) -> Name:
    return {"name": name, "search_name": searchable(name)}


def differing(record: Record, values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value != getattr(record, name)}


def with_search_name(values: Mapping[str, Any]) -> dict[str, Any]:
    return {**values, **named(values["name"])} if "name" in values else dict(values)


def name_search(query: str, column: str = "search_name") -> models.Q:
    return models.Q(*[(f"{column}__contains", word) for word in words(query[: limits.LINE_LENGTH])[:10]])


def choices(values: Iterable[str]) -> list[tuple[str, str]]:
    """Model choices from an enumeration that the rules own."""
    return [(str(value), value.replace("_", " ").capitalize()) for value in values]
