"""One search through every kind of thing, as one user may see them."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.links.kinds import KINDS, Found, Kind, Scope
from campaigns.links.rules import Fit, fit, passage
from campaigns.links.texts import Reader
from core import limits
from core.rulebook.names import words

MOST_WORDS = 10
# Coarser than within a kind, so that the campaign's own things, which are listed first, lead the book's.
TIERS = {Fit.WHOLE: 0, Fit.START: 1, Fit.WORD: 1, Fit.PART: 2, Fit.ELSEWHERE: 2}


@dataclass(frozen=True, slots=True)
class Hit(Found):
    excerpt: Sequence[tuple[str, bool]] = ()

    @property
    def plain_excerpt(self) -> str:
        return " ".join(word for word, _ in self.excerpt)


@dataclass(frozen=True, slots=True)
class Group:
    kind: Kind
    hits: list[Hit]
    more: bool


def search(scope: Scope, query: str, *, most: int, kind: str = "") -> list[Group]:
    """At most `most` of each kind, or of the one that is named. The kind with the best answer comes first."""
    query = " ".join(words(query[: limits.NAME_LENGTH])[:MOST_WORDS])
    kinds = [KINDS[kind]] if kind in KINDS else KINDS.values()
    answers = [found for each in kinds if query and (found := each.search(scope, query, most + 1))]
    answers.sort(key=lambda found: TIERS[fit(query, found[0].name)])
    passages = {each: passage(each.text, query) for found in answers for each in found[:most] if each.text}
    reader = Reader(scope, passages.values())

    def hit(each: Found) -> Hit:
        excerpt = reader.excerpt(passages[each], query) if each.text else ()
        return Hit(each.kind, each.id, each.name, each.url, each.detail, excerpt=excerpt)

    return [Group(found[0].kind, [hit(each) for each in found[:most]], len(found) > most) for found in answers]
