"""Species as a file. Each entry is what `POST species/` takes, so one set of checks guards both."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from decimal import Decimal
from typing import Any

from rest_framework.exceptions import ValidationError

from core.errors import Invalid
from core.files.json_files import read_own_format
from core.files.uploads import Upload
from core.web.errors import problems_in
from creatures.blocks.rules.block import GAITS, Poison, Special
from creatures.blocks.rules.book import SKILLS
from creatures.designer.inputs import FiledSpeciesInput
from creatures.designer.rules import edits
from creatures.designer.rules.consequences import cancelled
from creatures.designer.rules.design import Design, blank

FORMAT = "musterbook-species"
VERSION = 1
MOST_SPECIES = 500
SIGNATURE = re.compile(rf'"format"\s*:\s*"{FORMAT}"')


@dataclass(frozen=True, slots=True)
class Filed:
    design: Design
    gm_notes: str


def written(species: Iterable[Filed]) -> bytes:
    data = {"format": FORMAT, "version": VERSION, "species": [_entry(each) for each in species]}
    return json.dumps(data, ensure_ascii=False, indent=2, default=_plain).encode()


def recognises(upload: Upload) -> bool:
    """Without parsing it, so that a damaged file still comes here to have its fault named."""
    return upload.head.startswith("{") and bool(SIGNATURE.search(upload.text))


def read(upload: Upload) -> list[Filed]:
    entries = read_own_format(upload, FORMAT, VERSION, "species", MOST_SPECIES)
    return list(_designs(upload, entries))


def _designs(upload: Upload, entries: list[Any]) -> Iterator[Filed]:
    for place, entry in enumerate(entries, 1):
        try:
            given = FiledSpeciesInput.read(entry if isinstance(entry, dict) else [])
            yield Filed(cancelled(edits.applied(blank(), given))[0], given.get("gm_notes", ""))
        except ValidationError as error:
            first = next(problems_in(error.detail))
            raise upload.problem(_placed(place, first.field, first.message)) from None
        except Invalid as error:
            raise upload.problem(_placed(place, error.field, error.message)) from None


def _placed(place: int, field: str | None, cause: str) -> str:
    return f"Species {place}{f', {field}' if field else ''}: {cause}"


def _entry(filed: Filed) -> dict[str, Any]:
    block, by_hand = filed.design.block, filed.design.by_hand
    return {
        **{name: getattr(block, name) for name in edits.PLAIN},
        "size": block.size.name,
        "attributes": block.attributes,
        "anatomy": asdict(block.anatomy),
        "locomotion": filed.design.locomotion,
        "traits": {each.kind.name: each.level for each in block.traits},
        "trait_details": {each.kind.name: each.detail for each in block.traits if each.detail},
        "skills": {_skill_name(key): level for key, level in sorted(block.skills.items())},
        "special": _with_code(block.special),
        "poison": _with_code(block.poison),
        "pack": block.pack,
        **{name: value for name, value in by_hand.items() if name not in GAITS},
        "speeds": {gait: by_hand[gait] for gait in GAITS if gait in by_hand},
        "gm_notes": filed.gm_notes,
    }


def _skill_name(key: str) -> str:
    return skill.name if (skill := SKILLS.get(key)) else key


def _with_code(part: Special | Poison | None) -> dict[str, Any] | None:
    return asdict(part) | {"damage": part.damage} if part else None


def _plain(value: object) -> object:
    """A measure as a number, and damage as its code."""
    if isinstance(value, Decimal):
        return int(value) if value == int(value) else float(value)
    return str(value)
