import base64
from collections.abc import Mapping
from typing import Any
from uuid import UUID

from characters.exchange.native.parts import CHARACTER, FORMAT, PARTS, VERSION
from characters.exchange.native.schema import COPY, Part, written
from characters.identity.bundles import Bundle
from core.access.homebrew import Brewed
from core.records import Record
from core.rulebook.marks import copy_of


def document(bundle: Bundle, *, for_gm: bool) -> dict[str, Any]:
    """It holds no database id: a row that others point to has its place in its list as `id`."""
    character = bundle.character
    rows = {part.name: bundle.of(part.model) for part in PARTS}
    targets = {column.related_model for part in PARTS for column in part.columns.values()}
    places = {row.pk: n for part in PARTS if part.model in targets for n, row in enumerate(rows[part.name], 1)}
    about = _entry(CHARACTER, character, places) | {"age": character.age}
    if not for_gm:
        del about["gm_notes"]
    data: dict[str, Any] = {"format": FORMAT, "version": VERSION, CHARACTER.name: about}
    for part in PARTS:
        entries = [_entry(part, row, places) for row in rows[part.name]]
        data[part.name] = entries if part.most > 1 else next(iter(entries), None)
    return data | {"portrait": base64.b64encode(character.portrait.content).decode() if character.portrait else None}


def _entry(part: Part, row: Record, places: Mapping[UUID, int]) -> dict[str, Any]:
    entry: dict[str, Any] = {"id": places[row.pk]} if row.pk in places else {}
    for name, column in part.columns.items():
        value = getattr(row, column.attname)
        entry[name] = places.get(value) if column.is_relation else written(value)
    if isinstance(row, Brewed):
        entry[COPY] = copy_of(row.mark)
        if not entry[COPY]:
            del entry[COPY]
    return entry
