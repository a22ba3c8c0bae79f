"""Copies of a character: in the same place, or as a file."""

import json
from dataclasses import dataclass, replace
from uuid import UUID

from characters.arrivals import services as arrivals
from characters.exchange.native.writing import document
from characters.exchange.rules import btcc_writer
from characters.exchange.selectors import as_newcomer
from characters.identity.bundles import bundle_of
from characters.identity.models import Breach, Character
from characters.identity.selectors import CHARACTERS, kept_by
from characters.identity.services import editing_character
from characters.sheet.selectors import read_dossier
from core import limits
from core.access.check import Viewer
from core.advice import note
from core.outcome import Done
from core.records import named
from core.users.models import User

COPY = " (copy)"
EXPORTS = ("json", "btcc")


@dataclass(frozen=True, slots=True)
class Export:
    content: bytes
    content_type: str
    file_name: str


def duplicate(*, actor: User, character_id: UUID, name: str = "") -> Done[Character]:
    """An independent copy with the same history, which belongs to whoever makes it. A player's waits for the GM."""
    with editing_character(actor, character_id) as (change, original):
        copy = (
            bundle_of(original)
            .without(Breach)
            .copy(
                **named(name or original.name[: limits.NAME_LENGTH - len(COPY)] + COPY),
                created_at=change.entry.at,
                extra=False,
                revealed=False,
                gm_comment="",
                gm_notes=original.gm_notes if change.by_gm else "",
            )
        )
        (twin,) = arrivals.receive(change, [copy], f"Copied from {original}")
        animals = kept_by(original).filter(archived=False)
        change.warn(*(note("Animal", f"{each} stays with {original}, and is not copied.") for each in animals))
        change.describe(
            f"Copied {original} as {twin}", public="" if twin.is_npc else f"Made {twin}", reader_id=twin.owner_id
        )
    return change.done(twin)


def export(viewer: Viewer, character_id: UUID, format: str = "json") -> Export:
    character = viewer.fetch_private(CHARACTERS, character_id)
    bundle = bundle_of(character)
    if format == "json":
        data = document(bundle, for_gm=viewer.runs(character.campaign_id))
        content = json.dumps(data, ensure_ascii=False, indent=1).encode()
        return Export(content, "application/json", f"{character}.json")
    unspent = read_dossier(viewer, character_id).budget.unspent
    content = btcc_writer.write(replace(as_newcomer(bundle, character.age), unspent=unspent))
    return Export(content, "application/octet-stream", f"{character}.btcc")
