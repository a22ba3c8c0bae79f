from itertools import groupby
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from campaigns.reference.inputs import PrintTablesInput
from campaigns.reference.pdf import tables_pdf
from campaigns.reference.rules import Wording
from campaigns.reference.selectors import Reading
from core import limits
from core.web.pages import PageRequest, viewer_of

# Where tables stand together, a long one shows only its beginning.
MOST_ROWS, MOST_ROWS_FOUND, MOST_ROWS_ON_SCREEN = 22, 14, 60
MOST_FOUND = 24


def tables(request: PageRequest, campaign_id: UUID | None = None) -> HttpResponse:
    """What a search finds, or one topic, or else the contents."""
    reading, query = _reading(request, campaign_id), _query(request)
    topics = {topic: list(group) for topic, group in groupby(reading.tables.values(), key=lambda each: each.topic)}
    topic = next((each for each in topics if each.key == request.GET.get("topic")), None)
    hits = reading.search(query) if query else []
    if query:
        found = ((reading.fill(hit.table), hit.places) for hit in hits[:MOST_FOUND])
        shown = [(filled.only(places) if places else filled).first(MOST_ROWS_FOUND) for filled, places in found]
    else:
        shown = [reading.fill(table).first(MOST_ROWS) for table in topics[topic]] if topic else []
    context = {"topics": topics, "topic": None if query else topic, "query": query, "more": hits[MOST_FOUND:]}
    return _render(request, "tables", reading, shown=shown, **context)


def table(request: PageRequest, key: str, campaign_id: UUID | None = None) -> HttpResponse:
    reading = _reading(request, campaign_id)
    filled = reading.fill(reading.table(key))
    places = Wording.of(filled).places(_query(request))
    return _render(request, "table", reading, filled=filled if places == [] else filled.only(places or []))


def screen(request: PageRequest, campaign_id: UUID | None = None) -> HttpResponse:
    reading = _reading(request, campaign_id)
    shown = [reading.fill(table).first(MOST_ROWS_ON_SCREEN) for table in reading.screen]
    others = [table for table in reading.tables.values() if table not in reading.screen]
    return _render(request, "screen", reading, shown=shown, others=others)


def pdf(request: PageRequest, campaign_id: UUID | None = None) -> HttpResponse:
    return tables_pdf(_reading(request, campaign_id), **PrintTablesInput.read(request.GET.dict()))


def _reading(request: PageRequest, campaign_id: UUID | None) -> Reading:
    viewer = viewer_of(request)
    return Reading(viewer, viewer.campaign(campaign_id) if campaign_id else None)


def _query(request: PageRequest) -> str:
    return request.GET.get("q", "")[: limits.NAME_LENGTH].strip()


def _render(request: PageRequest, name: str, reading: Reading, **context: Any) -> HttpResponse:
    context |= {
        "campaign": reading.campaign,
        "pins": reading.campaign and reading.by_gm,
        "pinned": reading.screen,
        "tables_url": reading.url("rules-tables"),
        "pdf_url": reading.url("rules-tables-pdf"),
    }
    return render(request, f"campaigns/reference/{name}.html", context)
