"""Reading the journal as one user may see it."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import F, Q, QuerySet

from core.access.check import Viewer
from core.access.claims import Right
from core.journal.models import NEWEST_FIRST, SNAPSHOT_FORMAT, Entry
from core.journal.reports import Report
from core.records import name_search


@dataclass(frozen=True, slots=True)
class SeenEntry:
    """An entry with only the words that its reader may have."""

    id: UUID
    campaign_id: UUID | None
    kind: str
    actor: str
    at: datetime
    report: Report
    undone: bool
    can_undo: bool
    can_redo: bool


@dataclass(frozen=True, slots=True)
class UndoButtons:
    undo: SeenEntry | None
    redo: SeenEntry | None


def entries() -> QuerySet[Entry]:
    return (
        Entry.objects.select_related("actor", "undone_by").defer("snapshot", "undone_by__snapshot").order_by("-number")
    )


def visible_entries(viewer: Viewer) -> QuerySet[Entry]:
    in_campaigns = viewer.visible(owner="reader", public=Q(public=True)) & Q(campaign__isnull=False)
    return entries().filter(in_campaigns | Q(campaign=None) & viewer.visible(owner="actor")).order_by(NEWEST_FIRST)


def history(viewer: Viewer, *, campaign_id: UUID | None, subject_id: UUID | None = None) -> QuerySet[Entry]:
    found = visible_entries(viewer)
    if not subject_id:
        return found.filter(campaign=campaign_id)
    # In the order of the subject's own index, or a short history would be sought through the whole journal.
    return found.filter(mentions__subject_id=subject_id).alias(told=F("mentions__entry")).order_by("-told")


def searched(viewer: Viewer, rows: QuerySet[Entry], query: str) -> QuerySet[Entry]:
    """Search only the words that the viewer would be shown."""
    if not query:
        return rows
    reads_all = viewer.visible(owner="reader") | Q(campaign=None)
    return rows.filter(reads_all & name_search(query, "search_text") | name_search(query, "search_public_text"))


def standing(rows: QuerySet[Entry]) -> QuerySet[Entry]:
    return rows.filter(kind=Entry.Kind.ACTION, undone_by=None)


def objection(viewer: Viewer, entry: Entry) -> str | None:
    """Why this user may not undo or redo the entry, whatever came after it."""
    if viewer.right(entry, archived=True) is Right.RUN:
        return None
    if not viewer.acts_as(entry.actor_id) or entry.as_gm:
        return "Players can undo and redo only what they did themselves."
    if entry.server_rolled:
        return "The server rolled dice for this, so only a GM can undo or redo it."
    if entry.binding:
        return "The other players go by this, so only a GM can undo or redo it."
    if entry.undone_by and entry.undone_by.as_gm:
        return "A GM undid this, so only a GM can redo it."
    return None


def report_for(viewer: Viewer, entry: Entry) -> Report:
    if viewer.right(entry, archived=True) >= Right.PLAY:
        return Report.stored(entry.text, entry.details)
    return Report.stored(entry.public_text, entry.public_details)


def as_seen(viewer: Viewer, entry: Entry) -> SeenEntry:
    allowed = entry.reversible and objection(viewer, entry) is None
    return SeenEntry(
        id=entry.id,
        campaign_id=entry.campaign_id,
        kind=entry.kind,
        actor=entry.actor.username,
        at=entry.at,
        report=report_for(viewer, entry),
        undone=entry.undone,
        can_undo=allowed and not entry.undone,
        can_redo=allowed and entry.undone,
    )


def undo_buttons(viewer: Viewer, *, campaign_id: UUID | None, subject_id: UUID | None = None) -> UndoButtons:
    """What Undo and Redo would do on a page: a GM steps through everyone's entries, a player through their own."""
    actions = history(viewer, campaign_id=campaign_id, subject_id=subject_id).filter(snapshot_format=SNAPSHOT_FORMAT)
    if campaign_id and not viewer.runs(campaign_id):
        actions = actions.filter(actor=viewer.user)
    last = standing(actions).first()
    # Asking for the undone outright keeps Postgres from walking every campaign's journal in that order.
    since = actions.filter(number__gt=last.number if last else 0, undone_by__isnull=False)
    undone = since.order_by("-undone_by_id", "number").first()
    undo, redo = (as_seen(viewer, entry) if entry else None for entry in (last, undone))
    return UndoButtons(undo if undo and undo.can_undo else None, redo if redo and redo.can_redo else None)
