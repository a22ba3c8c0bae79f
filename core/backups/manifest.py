"""What a file of rows says about itself.

Such a file is a ZIP archive of `manifest.json` and, for each table, `rows/app.model.jsonl`: one JSON array to a line,
in the order of the manifest's columns. The manifest counts the rows, and ZIP keeps a checksum of every part.
"""

import json
import tomllib
from dataclasses import asdict, dataclass
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

from core.errors import Invalid

MANIFEST = "manifest.json"


@dataclass(frozen=True, slots=True)
class Format:
    """A use of the file. Its version rises when the layout changes, and not for a migration."""

    name: str
    version: int
    title: str  # as in "This is not a Musterbook backup"


@dataclass(frozen=True, slots=True)
class Table:
    columns: list[str]
    rows: int


@dataclass(frozen=True, slots=True)
class Manifest:
    format: str
    version: int
    release: str
    made_at: str
    migrations: list[str]  # as "app.name"
    about: dict[str, Any]  # whatever else the format has to say
    tables: dict[str, Table]  # by "app.model"

    def encode(self) -> bytes:
        return json.dumps(asdict(self), indent=1).encode()


class Foreign(Invalid):
    def __init__(self, wanted: Format) -> None:
        super().__init__(f"This is not a {wanted.title}.")


class Damaged(Invalid):
    def __init__(self, cause: str) -> None:
        super().__init__(f"The file is damaged: {cause}.")


class TooNew(Invalid):
    def __init__(self, made_by: object) -> None:
        super().__init__(
            f"This file is from a newer Musterbook ({str(made_by)[:40]}) than this one ({release()}). "
            "Update Musterbook to open it."
        )


def part_name(label: str) -> str:
    return f"rows/{label}.jsonl"


@cache
def release() -> str:
    project = Path(__file__).parents[2] / "pyproject.toml"
    if project.is_file():  # a checkout
        return str(tomllib.loads(project.read_text(encoding="utf-8"))["project"]["version"])
    return metadata.version("musterbook")


def parse(content: bytes, wanted: Format) -> Manifest:
    try:
        said = json.loads(content)
    except (ValueError, RecursionError):
        raise Foreign(wanted) from None
    if not isinstance(said, dict) or said.get("format") != wanted.name:
        raise Foreign(wanted)
    # The version comes first, because a later one may be laid out in any way.
    version = _typed(said.get("version"), int)
    if version > wanted.version:
        raise TooNew(said.get("release"))
    return Manifest(
        format=wanted.name,
        version=version,
        release=_typed(said.get("release"), str),
        made_at=_typed(said.get("made_at"), str),
        migrations=_names(said.get("migrations")),
        about=_typed(said.get("about"), dict),
        tables={
            label: Table(_names(_typed(table, dict).get("columns")), _typed(table.get("rows"), int))
            for label, table in _typed(said.get("tables"), dict).items()
        },
    )


def _typed(value: object, kind: type) -> Any:
    if type(value) is not kind:
        raise Damaged("its list of contents cannot be read")
    return value


def _names(value: object) -> list[str]:
    return [_typed(name, str) for name in _typed(value, list)]
