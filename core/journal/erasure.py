"""The only writes that no entry records and no undo takes back, for when an account is deleted."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any
from uuid import UUID, uuid4

from django.db.models import Model, QuerySet

from core.access.models import Campaign
from core.journal.models import Entry, Mention
from core.journal.snapshots import batches
from core.records import searchable

Doomed = dict[type[Model], set[Any]]


def with_dependants(*roots: QuerySet[Any]) -> Doomed:
    """By model, the keys of these rows and of all that point to them, however indirectly."""
    doomed: Doomed = defaultdict(set)
    waiting = list(roots)
    while waiting:
        rows = waiting.pop()
        fresh = list(set(rows.order_by().values_list("pk", flat=True)) - doomed[rows.model])
        doomed[rows.model].update(fresh)
        for batch in batches(fresh):
            waiting += [
                link.model._base_manager.filter(**{f"{link.name}__in": batch}) for link in _links_to(rows.model)
            ]
    return doomed


def held_by(doomed: Doomed, model: type[Model]) -> set[Any]:
    """The rows of `model` that doomed rows point to and no others do, such as a character's portrait."""
    holders = [link for link in _links_to(model) if doomed.get(link.model)]
    held = {
        key
        for link in holders
        for batch in batches(list(doomed[link.model]))
        for key in link.model._base_manager.filter(pk__in=batch).values_list(link.attname, flat=True)
    } - {None}
    for link in holders:
        for batch in batches(list(held)):
            pointing = link.model._base_manager.filter(**{f"{link.name}__in": batch}).values_list("pk", link.attname)
            held -= {key for pk, key in pointing if pk not in doomed[link.model]}
    return held


def erase(doomed: Doomed) -> None:
    """In any order, as foreign keys are checked at the commit. Should a row be missed, nothing is erased."""
    for batch in batches(list(doomed.get(Entry, ()))):
        # A character that joined a campaign has later entries there, which now follow nothing.
        subjects = Mention.objects.filter(entry__in=batch).values("subject_id")
        Mention.objects.filter(subject_id__in=subjects, follows__in=batch).update(follows=None)
    for model, keys in doomed.items():
        for batch in batches(list(keys)):
            rows = model._base_manager.filter(pk__in=batch)
            rows._raw_delete(rows.db)  # `delete` would stop at the first protected key


def seal(subject_ids: Iterable[UUID]) -> None:
    """Turn every entry about these subjects into history that can be neither undone nor redone."""
    for batch in batches(list(subject_ids)):
        Entry.objects.filter(mentions__subject_id__in=batch).update(snapshot_format=None)


def reword(entries: QuerySet[Entry], reworded: Callable[[str], str]) -> None:
    for entry in entries.defer("snapshot"):
        values = {}
        for prefix in ("", "public_"):
            text, details = getattr(entry, f"{prefix}text"), getattr(entry, f"{prefix}details")
            lines = [reworded(line) for line in details.get("lines", ())]
            if reworded(text) != text or lines != details.get("lines", []):
                values[f"{prefix}text"] = reworded(text)
                values[f"search_{prefix}text"] = searchable(reworded(text))
                values[f"{prefix}details"] = details | {"lines": lines}
        if values:
            Entry.objects.filter(pk=entry.pk).update(**values)


def renew(campaign: Campaign) -> None:
    """Open pages and caches learn of a change by the revision, which here no entry renews."""
    Campaign.objects.filter(pk=campaign.pk).update(revision=uuid4())


def _links_to(model: type[Model]) -> list[Any]:
    related: Iterable[Any] = model._meta.get_fields(include_hidden=True)
    return [each.field for each in related if each.auto_created and not each.concrete]
