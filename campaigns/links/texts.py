"""Markdown with links, between the database and one user.

A service stores `to_store(scope, typed, before)`. A page shows it with `{% markdown %}` and edits it with
`<c-markdown-field>`, and the API gives `source` and `html`. The stored text itself must never leave the server.
"""

import re
from collections.abc import Iterable

from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.links import markdown
from campaigns.links.kinds import Scope, mark_of
from campaigns.links.rules import MOST_LINKS, STORED, TYPED, addresses_in, excerpt, own_words, spelled
from campaigns.links.selectors import by_name, follow
from core.errors import Invalid
from core.records import searchable

UNKNOWN = "unknown"  # stands alike for what is secret and what was deleted


class Reader:
    """Some texts as one user may read them. Their links are followed together."""

    def __init__(self, scope: Scope, texts: Iterable[str]) -> None:
        self.found = follow(scope, (address for text in texts for address in addresses_in(text)))

    def html(self, stored: str) -> SafeString:
        return SafeString(markdown.to_html(stored, self._draw))

    def plain(self, stored: str) -> str:
        return markdown.without_markup(self.html(stored))

    def excerpt(self, passage: str, query: str) -> list[tuple[str, bool]]:
        return excerpt(self.plain(passage), query)

    def source(self, stored: str, *, editable: bool = True) -> str:
        """For an editor an unknown link keeps its mark, so that saving does not lose it."""

        def spell(link: re.Match[str]) -> str:
            found = self.found.get(link[1])
            return found.link if found else spelled(UNKNOWN, mark_of(link[1]) if editable else "")

        return STORED.sub(spell, stored)

    def _draw(self, address: str) -> str:
        if found := self.found.get(address):
            return format_html('<a class="mention" href="{}">{}</a>', found.url, found.name)
        return format_html('<span class="mention muted" title="Secret, or deleted">{}</span>', UNKNOWN)


def html(scope: Scope, stored: str) -> SafeString:
    return Reader(scope, [stored]).html(stored)


def source(scope: Scope, stored: str, *, editable: bool = True) -> str:
    return Reader(scope, [stored]).source(stored, editable=editable)


def to_store(scope: Scope, typed: str, before: str = "") -> str:
    """Turn `[[Name]]` into a link. A name that the writer cannot see stays text, like one that nothing has."""
    earlier = addresses_in(before)
    kept = {mark_of(address): address for address in earlier}
    names = {link["name"] for link in TYPED.finditer(typed)}
    if len(names) > MOST_LINKS:
        raise Invalid(f"A text may link to at most {MOST_LINKS} things.")
    # Or a player could guess at a secret name, and watch whether a GM's later edit turns it into a link.
    left_as_text = {link[0] for link in TYPED.finditer(before)}
    addresses = set(addresses_in(typed))
    namesakes = by_name(scope, names - addresses)
    strays = addresses.difference(earlier, follow(scope, addresses))

    def store(link: re.Match[str]) -> str:
        if link[0] in left_as_text:
            return link[0]
        if link["name"] in strays:
            # Words such as [[todo:later]] would be stored as a link to nothing, and read back as "unknown".
            return link[0].replace(":", ": ")
        named = [found.address for found in namesakes.get(searchable(link["name"]), ())]
        if mark := link["mark"]:
            # What was renamed or hidden during the edit is known by its mark alone.
            address = next((each for each in named if mark_of(each) == mark), kept.get(mark))
        else:
            address = min(named, key=lambda each: each not in earlier, default=None)
        return f"[[{address}]]" if address else link[0]

    return TYPED.sub(store, typed)


def searchable_text(name: str, stored: str) -> str:
    """For a `search_text` column. Every word follows a space, so that a search can ask for its beginning."""
    return "".join(f" {word}" for word in own_words(f"{name} {stored}"))
