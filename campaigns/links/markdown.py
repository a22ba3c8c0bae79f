"""The one Markdown renderer. What it gives runs no script and loads nothing."""

import re
from collections.abc import Callable
from functools import cache
from html import unescape

from campaigns.links.rules import STORED

TAGS = {
    *("p", "br", "hr", "h3", "h4", "h5", "h6", "blockquote", "ul", "ol", "li", "pre", "code"),
    *("a", "em", "strong", "s", "table", "thead", "tbody", "tr", "th", "td"),
}
# No attribute that survives may hold free text: links are filled in after the cleaning.
ATTRIBUTES = {"a": {"href"}, "ol": {"start"}}
SCHEMES = {"http", "https", "mailto"}
PAGE_HEADINGS = 2  # the levels that the page around a text has used

# A link passes the parser as a number between two private characters, which an address would get percent-encoded.
_OPEN, _CLOSE = "\ue000", "\ue001"
_PLACE = re.compile(f"{_OPEN}([0-9]{{1,6}}){_CLOSE}")
_TAG = re.compile(r"<[^>]*>")


@cache
def _converter() -> Callable[[str], str]:
    """The libraries load with the first text, as most requests have none."""
    import nh3
    from markdown_it import MarkdownIt

    parser = MarkdownIt("js-default", {"html": False, "breaks": True}).disable("image")
    cleaner = nh3.Cleaner(
        tags=TAGS, attributes={**ATTRIBUTES, "*": set()}, url_schemes=SCHEMES, link_rel="noopener noreferrer nofollow"
    )

    def convert(text: str) -> str:
        tokens = parser.parse(text)
        for token in tokens:
            if token.type in ("heading_open", "heading_close"):
                token.tag = f"h{min(6, int(token.tag[1]) + PAGE_HEADINGS)}"
        return cleaner.clean(parser.renderer.render(tokens, parser.options, {}))

    return convert


def to_html(stored: str, draw: Callable[[str], str]) -> str:
    """`draw` gives the HTML for a link's address."""
    addresses: list[str] = []

    def set_aside(link: re.Match[str]) -> str:
        addresses.append(link[1])
        return f"{_OPEN}{len(addresses) - 1}{_CLOSE}"

    def fill_in(place: re.Match[str]) -> str:
        return draw(addresses[int(place[1])]) if int(place[1]) < len(addresses) else ""

    return _PLACE.sub(fill_in, _converter()(STORED.sub(set_aside, stored)))


def without_markup(html: str) -> str:
    return " ".join(unescape(_TAG.sub("", html)).split())
