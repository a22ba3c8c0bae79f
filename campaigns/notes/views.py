from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render

from campaigns.links.kinds import Scope
from campaigns.links.rules import passage
from campaigns.links.texts import Reader
from campaigns.notes import selectors
from campaigns.notes.models import Note
from core.access.claims import Right
from core.records import name_search
from core.web.pages import PageRequest, viewer_of

NOTES_A_PAGE = 24
ENTRIES_A_PAGE = 10  # of the play log, which shows each in full


def _listing(request: PageRequest, campaign_id: UUID, kind: Note.Kind, size: int, *order: str) -> dict[str, Any]:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id)
    deleted = selectors.deleted(viewer).filter(campaign=campaign, kind=kind)
    rows = deleted if "deleted" in request.GET else selectors.visible(viewer).filter(campaign=campaign, kind=kind)
    rows = rows.filter(name_search(request.GET.get("q", ""), "search_text")).order_by(*order)
    page = Paginator(rows, size).get_page(request.GET.get("page"))
    return {"campaign": campaign, "kind": kind, "page": page, "deleted": deleted.count()}


def notes(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    context = _listing(request, campaign_id, Note.Kind.NOTE, NOTES_A_PAGE, "-edited_at", "pk")
    query = request.GET.get("q", "")
    passages = {note: passage(note.text, query) for note in context["page"]}
    reader = Reader(Scope(viewer_of(request), context["campaign"]), passages.values())
    context["notes"] = [(note, reader.excerpt(text, query)) for note, text in passages.items()]
    return render(request, "campaigns/notes/notes.html", context)


def play_log(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    context = _listing(request, campaign_id, Note.Kind.LOG, ENTRIES_A_PAGE, *selectors.LOG_ORDER)
    reader = Reader(Scope(viewer, context["campaign"]), (note.text for note in context["page"]))
    context["entries"] = [(note, reader.html(note.text), viewer.right(note) >= Right.PLAY) for note in context["page"]]
    return render(request, "campaigns/notes/play_log.html", context)


def _about(request: PageRequest, note_id: UUID, need: Right) -> dict[str, Any]:
    viewer = viewer_of(request)
    found = viewer.fetch(selectors.NOTES, note_id, need)
    return {"campaign": found.campaign, "note": found, "edits": viewer.right(found) >= Right.PLAY}


def note(request: PageRequest, note_id: UUID) -> HttpResponse:
    return render(request, "campaigns/notes/note.html", _about(request, note_id, Right.VIEW))


def editor(request: PageRequest, note_id: UUID) -> HttpResponse:
    return render(request, "campaigns/notes/editor.html", _about(request, note_id, Right.PLAY))
