"""A campaign's deleted things, of all kinds in one list."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from django.db.models import F, OuterRef, Q, QuerySet, Subquery, TextField, Value
from django.db.models.functions import Cast, Coalesce

from campaigns.deleted.kinds import KINDS, Kind
from core.journal.models import Entry
from core.journal.selectors import entries
from core.records import name_search

LONG_AGO = datetime(1970, 1, 1, tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class Deleted:
    kind: Kind
    id: UUID
    name: str
    part_of: str
    entry: Entry | None  # the last that changed it


def rows_of(kind: Kind, campaign_id: UUID) -> QuerySet[Any]:
    in_campaign = Q(("__".join([*kind.within, "campaign"]), campaign_id))
    in_something_present = [Q((f"{path}__archived", False)) for path in kind.paths]
    return kind.model._default_manager.filter(in_campaign, Q(archived=True), kind.only, *in_something_present)


def deleted_in(campaign_id: UUID, *, kind: str = "", search: str = "") -> QuerySet[Any]:
    """The latest first. Give a page of it to `described`."""
    first, *others = (_listed(each, campaign_id, search) for each in ([KINDS[kind]] if kind else KINDS.values()))
    return (first.union(*others, all=True) if others else first).order_by("-changed", "id")


def described(page: Iterable[Any]) -> list[Deleted]:
    rows = list(page)
    last = entries().in_bulk([row["version"] for row in rows], field_name="id")
    return [
        Deleted(KINDS[row["sort"]], row["id"], row["title"], row["part_of"], last.get(row["version"])) for row in rows
    ]


def _listed(kind: Kind, campaign_id: UUID, search: str) -> QuerySet[Any]:
    found = name_search(search, f"search_{kind.name}")
    if kind.within and found:
        found |= name_search(search, f"{kind.within[0]}__search_name")
    rows = rows_of(kind, campaign_id).filter(found).order_by()
    return rows.values(
        "id",
        "version",
        sort=Value(kind.key),
        title=Cast(kind.name, TextField()),
        part_of=F(f"{kind.within[0]}__name") if kind.within else Value(""),
        changed=Coalesce(Subquery(Entry.objects.filter(id=OuterRef("version")).values("at")), LONG_AGO),
    )
