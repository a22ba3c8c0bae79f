"""What it takes for a kind of thing to be found and linked to. The list of kinds is `campaigns/findable.py`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from heapq import nsmallest
from typing import Any
from uuid import UUID

from django.db.models import Case, Q, QuerySet, When
from django.urls import reverse

from campaigns.links.rules import Fit, fit, spelled
from core.access.check import Viewer
from core.access.models import Campaign
from core.records import name_search, searchable
from core.rulebook.house import HouseRules
from core.web.freshness import stamp


@dataclass(frozen=True)
class Scope:
    """Who looks, and where. Outside a campaign there are only the user's own characters and the book."""

    viewer: Viewer
    campaign: Campaign | None

    @cached_property
    def house(self) -> HouseRules:
        return self.campaign.house if self.campaign else HouseRules()

    def url(self, name: str, *args: object) -> str:
        """Of a page that exists both inside a campaign and outside any."""
        return reverse(name, args=[self.campaign.pk, *args] if self.campaign else args)


def mark_of(address: str) -> str:
    return stamp(address)[:4]


@dataclass(frozen=True, slots=True)
class Found:
    """Something that the viewer may see."""

    kind: "Kind"
    id: str
    name: str
    url: str
    detail: str = ""
    text: str = ""  # stored Markdown, from which a search takes its excerpt

    @property
    def address(self) -> str:
        return f"{self.kind.key}:{self.id}"

    @property
    def link(self) -> str:
        """What to type in a text to link to it."""
        return spelled(self.name, mark_of(self.address))


@dataclass(frozen=True, eq=False)
class Kind(ABC):
    key: str  # stored in links, so it must never change
    label: str
    icon: str

    @abstractmethod
    def search(self, scope: Scope, query: str, most: int) -> list[Found]:
        """The best first."""

    @abstractmethod
    def named(self, scope: Scope, names: Collection[str]) -> list[Found]:
        """Those with exactly one of these names, which are given as `searchable` spells them."""

    @abstractmethod
    def fetch(self, scope: Scope, ids: Collection[str]) -> list[Found]:
        """Whatever is unknown, deleted or secret is left out alike."""


@dataclass(frozen=True, eq=False)
class Stored(Kind):
    """Rows of a `NamedRecord`. Whoever may see a row's name may also read its `detail` and its `text`."""

    visible: Callable[[Viewer], QuerySet[Any]]
    url: Callable[[Any], str]
    detail: Callable[[Any], str] = lambda row: ""
    campaign: str = "campaign"  # the path to it
    owner: str = ""  # the path to the user who finds it outside a campaign too
    text: str = ""  # a Markdown column. Its `searchable_text`, with the name's words, is then kept in `search_text`

    def search(self, scope: Scope, query: str, most: int) -> list[Found]:
        asked = searchable(query)
        in_name = name_search(query)
        in_text = Q(*[("search_text__contains", f" {word}") for word in asked.split()]) if self.text else Q()
        rank = Case(
            When(search_name=asked, then=Fit.WHOLE.value),
            When(search_name__startswith=asked, then=Fit.START.value),
            When(search_name__contains=f" {asked}", then=Fit.WORD.value),
            When(in_name, then=Fit.PART.value),
            default=Fit.ELSEWHERE.value,
        )
        return self._found(self._rows(scope).filter(in_name | in_text).order_by(rank, "search_name", "pk")[:most])

    def named(self, scope: Scope, names: Collection[str]) -> list[Found]:
        return self._found(self._rows(scope).filter(search_name__in=names).order_by("pk"))

    def fetch(self, scope: Scope, ids: Collection[str]) -> list[Found]:
        keys = []
        for each in ids:
            with suppress(ValueError):
                keys.append(UUID(each))
        return self._found(self._rows(scope).filter(pk__in=keys))

    def _rows(self, scope: Scope) -> QuerySet[Any]:
        rows = self.visible(scope.viewer).prefetch_related(None)
        if scope.campaign:
            return rows.filter(Q((self.campaign, scope.campaign.pk)))
        return rows.filter(Q((self.owner, scope.viewer.user.pk))) if self.owner else rows.none()

    def _found(self, rows: Iterable[Any]) -> list[Found]:
        return [
            Found(self, str(row.pk), row.name, self.url(row), self.detail(row), self.text and getattr(row, self.text))
            for row in rows
        ]


@dataclass(frozen=True, eq=False)
class Listed(Kind):
    """Entries of the book, as one table has them. Each has a `key` and a `name`."""

    entries: Callable[[Scope, str], Iterable[Any]]  # that answer a search; all of them for an empty one
    url: Callable[[Scope, Any], str]
    detail: Callable[[Any], str] = lambda entry: ""

    def search(self, scope: Scope, query: str, most: int) -> list[Found]:
        return self._found(scope, nsmallest(most, self.entries(scope, query), key=lambda each: fit(query, each.name)))

    def named(self, scope: Scope, names: Collection[str]) -> list[Found]:
        entries = (each for name in names for each in self.entries(scope, name) if searchable(each.name) == name)
        return self._found(scope, entries)

    def fetch(self, scope: Scope, ids: Collection[str]) -> list[Found]:
        return self._found(scope, (each for each in self.entries(scope, "") if each.key in ids))

    def _found(self, scope: Scope, entries: Iterable[Any]) -> list[Found]:
        return [Found(self, each.key, each.name, self.url(scope, each), self.detail(each)) for each in entries]


KINDS: dict[str, Kind] = {}
"""By key. `campaigns/apps.py` fills it, so that a feature can both use links and be linked to."""
