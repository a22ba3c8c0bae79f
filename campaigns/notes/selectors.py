"""Notes and the play log, as one user may read them."""

from django.db.models import Q, QuerySet

from campaigns.notes.models import Note
from core.access.check import Viewer
from core.access.models import Campaign
from core.spelling import long_date

NOTES = Note.objects.select_related("campaign", "author").order_by("-edited_at", "pk")
LOG_ORDER = ("-date", "-played_on", "-edited_at", "pk")


def visible(viewer: Viewer, rows: QuerySet[Note] = NOTES) -> QuerySet[Note]:
    return rows.filter(viewer.visible(owner="author", public=Q(secret=False)), archived=False)


def deleted(viewer: Viewer) -> QuerySet[Note]:
    """Those that the viewer could restore."""
    return NOTES.filter(viewer.visible(owner="author"), archived=True)


def mentioning(viewer: Viewer, campaign: Campaign, address: str) -> QuerySet[Note]:
    """For a thing that the viewer may see."""
    return visible(viewer).filter(campaign=campaign, links__target=address).defer("text", "search_text")


def caption(note: Note) -> str:
    told = [f"Play log, {long_date(note.date)}" if note.date else "", "Secret" if note.secret else ""]
    return " · ".join(filter(None, told))
