from collections.abc import Mapping, Sequence
from typing import Any

from characters.conversion.rules import pasted, recognition
from characters.conversion.rules.conversion import convert
from characters.conversion.rules.editions import EDITIONS
from characters.conversion.rules.entries import DETAILS, Entry, Part
from characters.conversion.rules.results import Conversion
from core.access.models import Campaign
from core.rulebook import names


def conversion_of(
    campaign: Campaign | None,
    *,
    edition: str = "",
    text: str = "",
    attributes: Mapping[str, int | None] | None = None,
    traits: Sequence[Entry] = (),
    skills: Sequence[Entry] = (),
    choices: Mapping[str, str] | None = None,
    **details: Any,
) -> Conversion:
    """What an old sheet would become under a campaign's house rules."""
    scores = [Entry(name, score, Part.ATTRIBUTE) for name, score in (attributes or {}).items() if score is not None]
    given = [_detail(key, value) for key, value in details.items() if value not in (None, "")]
    entries = [*given, *scores, *traits, *skills, *pasted.read(text)]
    if text:
        recognition.require_sheet(entries)
    book = EDITIONS.find(edition, "edition") if edition else recognition.detect(entries)
    for entry in scores:
        if not recognition.recognize(book, entry):
            known = [old.name for old in book.scored]
            raise names.unknown(book.attributes.kind, entry.name, known, f"attributes.{entry.name}")
    return convert(book, entries, choices or {}, campaign.house if campaign else None)


def _detail(key: str, value: Any) -> Entry:
    if DETAILS[key].counted:
        return Entry(DETAILS[key].name, value, Part.DETAIL)
    return Entry(DETAILS[key].name, part=Part.DETAIL, words=value if isinstance(value, str) else value.name)
