"""The two Markdown texts of a system or a planet: one that is shared with it, and one for GMs."""

from typing import Any

from campaigns.links import texts
from campaigns.links.kinds import Scope
from campaigns.worlds.models import Planet, System

TITLES = {"notes": "Notes", "gm_notes": "GM's notes"}


def to_store(scope: Scope, record: System | Planet, values: dict[str, Any]) -> dict[str, Any]:
    """The same values, with any notes among them in their stored form."""
    typed = TITLES.keys() & values.keys()
    return values | {name: texts.to_store(scope, values[name], getattr(record, name)) for name in typed}


def stored(record: System | Planet, *, secrets: bool) -> dict[str, str]:
    return {"notes": record.notes} | ({"gm_notes": record.gm_notes} if secrets else {})


def for_api(scope: Scope, record: System | Planet) -> dict[str, str]:
    gm = scope.viewer.runs(record.campaign_id)
    found = stored(record, secrets=gm)
    reader = texts.Reader(scope, found.values())
    sources = {name: reader.source(text, editable=gm) for name, text in found.items()}
    return sources | {f"{name}_html": reader.html(text) for name, text in found.items()}


def for_print(scope: Scope, record: System | Planet, *, secrets: bool) -> list[tuple[str, str]]:
    found = stored(record, secrets=secrets)
    reader = texts.Reader(scope, found.values())
    lines = {name: filter(None, map(reader.plain, text.splitlines())) for name, text in found.items() if text}
    return [(TITLES[name], "\n".join(each)) for name, each in lines.items()]
