"""How a campaign's version of an entry differs from the book's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

Copy = list[dict[str, Any]]


class Status(StrEnum):
    ADDED = "added"
    CHANGED = "changed"
    BANNED = "banned"
    RETIRED = "retired"  # deleted, or from another campaign


LABELS = {
    Status.ADDED: "Homebrew",
    Status.CHANGED: "House version",
    Status.BANNED: "Banned",
    Status.RETIRED: "Homebrew, not listed",
}


@dataclass(frozen=True, slots=True)
class Brew:
    """A row of homebrew. For an entry of the book, it holds only the cells that differ."""

    kind: str
    key: str
    cells: Mapping[str, str]
    banned: bool = False
    archived: bool = False


@dataclass(frozen=True, slots=True)
class Mark:
    status: Status
    # Of an entry that the book lacks: its own row, then those of the homebrew that it names.
    brews: tuple[Brew, ...] = field(default=(), compare=False)

    @property
    def label(self) -> str:
        return LABELS[self.status]

    @property
    def withdrawn(self) -> bool:
        """Whoever has it keeps it, but nobody else can get it."""
        return self.status in (Status.BANNED, Status.RETIRED)

    def __str__(self) -> str:
        return self.status.value


@dataclass(frozen=True, slots=True)
class Choice:
    """A name to offer in a list."""

    name: str
    homebrew: Mark | None


def copy_of(mark: Mark | None) -> Copy:
    """What a character stores to keep an entry wherever they go. The book's own entries need none."""
    return [{"kind": brew.kind, "key": brew.key, "cells": dict(brew.cells)} for brew in (mark.brews if mark else ())]


def marked(name: str, mark: Mark | None) -> str:
    """For plain text and print, where there is no room for a tag."""
    return f"{name} [{mark.label.lower()}]" if mark else name
